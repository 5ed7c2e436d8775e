import type { CPU } from "avr8js";

/** A vector with its flag and enable bits, as avr8js describes one. */
export type Interrupt = Parameters<CPU["setInterruptFlag"]>[0];
