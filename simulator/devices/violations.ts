import { type Clock, CYCLES_PER_MS } from "../avr/clock.ts";

/** The datasheet rules that a driver has broken: each once, with the time of the first offence. */
export class Violations {
  readonly messages: string[] = [];
  private readonly seen = new Set<string>();

  constructor(private readonly clock: Clock) {}

  report(problem: string): void {
    if (this.seen.has(problem)) return;
    this.seen.add(problem);
    this.messages.push(`${(this.clock.cycles / CYCLES_PER_MS).toFixed(3)} ms: ${problem}`);
  }
}
