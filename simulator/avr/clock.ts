export const CLOCK_HZ = 16_000_000;
export const CYCLES_PER_MS = CLOCK_HZ / 1000;
export const NS_PER_CYCLE = 1e9 / CLOCK_HZ;

/** All that a device may know of the chip besides its pins. */
export interface Clock {
  readonly cycles: number;
}
