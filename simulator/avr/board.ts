import { Violations } from "../devices/violations.ts";
import { Atmega328, type ChipOptions } from "./atmega328.ts";

/** What the Uno and the Nano have in common: a chip, and the rules that its firmware has broken. */
export class Board {
  readonly chip: Atmega328;
  protected readonly log: Violations;

  constructor(hex: string, options: ChipOptions) {
    this.chip = new Atmega328(hex, options);
    this.log = new Violations(this.chip);
  }

  get violations(): string[] {
    return this.log.messages;
  }

  get cycles(): number {
    return this.chip.cycles;
  }

  get timeMs(): number {
    return this.chip.timeMs;
  }

  get serialText(): string {
    return this.chip.serialText;
  }

  /** A firmware traces by writing a value to GPIOR1, high byte first, and then its code to GPIOR2. */
  onTrace(listener: (code: number, value: number) => void): void {
    let value = 0;
    this.chip.hookGpior(1, { write: (byte) => (value = ((value << 8) | byte) >>> 0) });
    this.chip.hookGpior(2, { write: (code) => listener(code, value) });
  }

  runMs(ms: number): void {
    this.chip.runMs(ms);
  }

  runUntil(predicate: () => boolean, limitMs: number, stepMs?: number): void {
    this.chip.runUntil(predicate, limitMs, stepMs);
  }
}
