/** One wire, from a pin of the board to a terminal of a part. */
export interface Connection {
  pin: string;
  terminal: string;
  /** The number of the part's leg, where nothing is printed beside it. */
  leg?: number;
  resistor?: string;
}

export interface WiredPart {
  name: string;
  /** A button's other side goes to ground. */
  kind: "rows" | "columns" | "buttons" | "module";
  connections: Connection[];
}

export interface PartToBuy {
  count: number;
  name: string;
}

/** All that the diagram, the table and the parts list of one circuit show. */
export interface Wiring {
  /** Names the diagram's file. */
  id: string;
  title: string;
  controller: string;
  parts: WiredPart[];
  partsList: PartToBuy[];
  notes: string[];
}

export function diagramFileName(wiring: Wiring): string {
  return `wiring-${wiring.id}.svg`;
}
