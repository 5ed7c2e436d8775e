/**
 * - `tick`: entering an interval's callback. A plain scan costs this and its pin writes.
 * - `callback`: entering any other code: `onInit`, a timeout, a watch or a console line.
 * - `work`: a slice of the game. It is charged at each `setInterval`, with which the scanner ends a slice.
 */
export type CostKind = "tick" | "callback" | "work" | "pinWrite" | "storageWrite";
export type CostModel = (kind: CostKind) => number;

export const DEFAULT_COSTS_MS: Record<CostKind, number> = {
  tick: 0.1,
  callback: 0.2,
  work: 0.5,
  pinWrite: 0.001,
  storageWrite: 20,
};

/** Simulated time since power-on. It moves on while the interpreter sleeps, and by the costs of code. */
export class Clock {
  timeMs = 0;
  /** The part of that time in which code ran. */
  busyMs = 0;

  constructor(private readonly costMs: CostModel) {}

  spend(kind: CostKind): void {
    const ms = this.costMs(kind);
    this.timeMs += ms;
    this.busyMs += ms;
  }
}
