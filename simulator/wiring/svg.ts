type Attributes = Record<string, string | number>;

export const INK = "#1d2433";
export const FAINT_INK = "#5b6577";
export const PAPER = "#fbfaf7";

export function escaped(text: string | number): string {
  return String(text).replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** `markup` goes in as it is. */
export function element(name: string, attributes: Attributes, markup = ""): string {
  const list = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${list.join("")}${markup ? `>${markup}</${name}>` : "/>"}`;
}

/** `y` is the middle of the line. */
export function label(x: number, y: number, text: string | number, attributes: Attributes = {}): string {
  return element("text", { x, y: y + 4, fill: INK, ...attributes }, escaped(text));
}

export function wire(path: string, colour: string): string {
  return element("path", { d: path, fill: "none", stroke: colour, "stroke-width": 2.5 });
}

export function dot(x: number, y: number, radius: number, colour: string): string {
  return element("circle", { cx: x, cy: y, r: radius, fill: colour });
}

export function box(x: number, y: number, width: number, height: number, attributes: Attributes): string {
  return element("rect", { x, y, width, height, rx: 6, ...attributes });
}
