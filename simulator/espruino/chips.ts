import type { Chip } from "../../shared/design/matrix.ts";

/** What differs between the builds of Espruino. */
export interface ChipModel {
  /** Which of the settings' pin maps suits it. */
  pinMap: Chip;
  /** The globals run from D0 to this one. */
  lastGpio: number;
  /** The pins that a program must leave alone, and what they carry. */
  reserved: Record<string, number[]>;
  unwatchable: number[];
  /** These have neither a driver nor a pull-up. */
  inputOnly: number[];
  hasRadios: boolean;
  /** The Linux build reads every input as 0. */
  hasInputs: boolean;
  memoryBlocks: number;
}

/** The ESP32 port rejects higher pins, although the S3 has globals for them. */
export const LAST_USABLE_GPIO = 39;

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const OTHER: ChipModel = {
  pinMap: "esp32s3",
  lastGpio: LAST_USABLE_GPIO,
  reserved: {},
  unwatchable: [],
  inputOnly: [],
  hasRadios: true,
  hasInputs: true,
  memoryBlocks: 16383,
};

const ESP32S3: ChipModel = {
  ...OTHER,
  lastGpio: 48,
  reserved: { flash: range(26, 32), USB: [19, 20], console: [43, 44] },
  unwatchable: range(6, 12),
};

const ESP32: ChipModel = {
  ...OTHER,
  pinMap: "esp32",
  reserved: { flash: range(6, 11), console: [1, 3] },
  unwatchable: range(6, 12),
  inputOnly: range(34, 39),
};

const LINUX: ChipModel = { ...OTHER, lastGpio: 32, hasRadios: false, hasInputs: false };

export function chipModelOf(boardName: string): ChipModel {
  if (boardName.startsWith("ESP32S3")) return ESP32S3;
  if (/^ESP32(_|$)/.test(boardName)) return ESP32;
  return boardName === "LINUX" ? LINUX : OTHER;
}
