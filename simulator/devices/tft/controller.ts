import type { Clock } from "../../avr/clock.ts";
import type { Glass } from "./glass.ts";

/** A controller family's command set. The bus has already checked the timing of each byte. */
export interface Controller {
  reset(): void;
  /** A byte with RS low. */
  writeCommand(byte: number): void;
  /** A byte with RS high. */
  writeData(byte: number): void;
  read(): number;
}

export interface ControllerParts {
  glass: Glass;
  clock: Clock;
  report: (problem: string) => void;
}
