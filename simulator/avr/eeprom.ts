import { AVREEPROM, eepromConfig } from "avr8js";
import { CYCLES_PER_MS } from "./clock.ts";
import type { Core } from "./core.ts";

export const EEPROM_BYTES = 1024;

/** Erasing and writing take half of a byte's 3.4 ms each. */
const HALF_WRITE_CYCLES = 1.7 * CYCLES_PER_MS;

export function blankEeprom(): Uint8Array {
  return new Uint8Array(EEPROM_BYTES).fill(0xff);
}

/** The EEPROM, kept in the caller's array so that it can outlive the chip. */
export class Eeprom {
  writeCount = 0;
  /** Called as a write begins, with the byte already in `bytes`. */
  onWrite: ((address: number) => void) | undefined;

  constructor(
    core: Core,
    readonly bytes: Uint8Array,
  ) {
    if (bytes.length !== EEPROM_BYTES) {
      throw new RangeError(`The EEPROM holds ${EEPROM_BYTES} bytes, not ${bytes.length}.`);
    }
    const cells = {
      readMemory: (address: number) => bytes[address % EEPROM_BYTES],
      eraseMemory: (address: number) => (bytes[address % EEPROM_BYTES] = 0xff),
      writeMemory: (address: number, value: number) => {
        bytes[address % EEPROM_BYTES] &= value;
        this.writeCount++;
        this.onWrite?.(address % EEPROM_BYTES);
      },
    };
    new AVREEPROM(core, cells, {
      ...eepromConfig,
      eraseCycles: HALF_WRITE_CYCLES,
      writeCycles: HALF_WRITE_CYCLES,
    });
  }
}
