/** The IDs that the Uno's driver knows, in hexadecimal. */
// prettier-ignore
export const TFT_IDS = [
  "9341", "9340", "9338", "7789",
  "5408", "9320", "9325", "9328", "7783", "4535", "B505",
  "4747", "7575", "9595",
] as const;

export interface TftSettings {
  /** `auto` follows the ID that the panel gives. */
  controller: "auto" | (typeof TFT_IDS)[number];
  flipX: boolean;
  flipY: boolean;
  invert: boolean;
  swapRedBlue: boolean;
  /** Stretches every strobe, for shields with slow level shifters. */
  slowBus: boolean;
}

export const DEFAULT_TFT: TftSettings = {
  controller: "auto",
  flipX: false,
  flipY: false,
  invert: false,
  swapRedBlue: false,
  slowBus: false,
};
