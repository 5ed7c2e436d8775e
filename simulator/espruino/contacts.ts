import type { Noise } from "../avr/noise.ts";

export interface ContactEdge {
  gpio: number;
  isClosed: boolean;
  timeMs: number;
}

/** How long a bouncing contact stays open or closed. */
const BOUNCE_STEP_US = [20, 600] as const;

/** Push buttons to ground, as the list of edges that the interpreter has yet to see. */
export class Contacts {
  private edges: ContactEdge[] = [];
  private readonly pressed = new Set<number>();
  private readonly closed = new Set<number>();

  constructor(
    private readonly bounceMs: number,
    private readonly noise: Noise,
  ) {}

  get nextEdgeMs(): number {
    return this.edges.at(0)?.timeMs ?? Infinity;
  }

  isClosedAt(gpio: number, timeMs: number): boolean {
    const latest = this.edges.findLast((edge) => edge.gpio === gpio && edge.timeMs <= timeMs);
    return latest?.isClosed ?? this.closed.has(gpio);
  }

  /** Closed since before power-on, so with no edge. */
  hold(gpio: number): void {
    this.pressed.add(gpio);
    this.closed.add(gpio);
  }

  setPressed(gpio: number, isPressed: boolean, timeMs: number): void {
    if (this.pressed.has(gpio) === isPressed) return;
    if (isPressed) this.pressed.add(gpio);
    else this.pressed.delete(gpio);
    this.edges = this.edges.filter((edge) => edge.gpio !== gpio || edge.timeMs <= timeMs);
    let isClosed = this.isClosedAt(gpio, timeMs);
    const settledMs = timeMs + this.bounceMs;
    for (let atMs = timeMs; atMs < settledMs; atMs += this.noise.between(...BOUNCE_STEP_US) / 1000) {
      isClosed = !isClosed;
      this.edges.push({ gpio, isClosed, timeMs: atMs });
    }
    if (isClosed !== isPressed) this.edges.push({ gpio, isClosed: isPressed, timeMs: settledMs });
    this.edges.sort((a, b) => a.timeMs - b.timeMs);
  }

  takeEdge(): ContactEdge {
    const edge = this.edges.shift() as ContactEdge;
    if (edge.isClosed) this.closed.add(edge.gpio);
    else this.closed.delete(edge.gpio);
    return edge;
  }
}
