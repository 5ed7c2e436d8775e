import { NANO_BUTTON_PINS } from "../design/arduino-pins.ts";
import { board } from "../design/selected.ts";
import { type Table, table } from "../design/table.ts";
import { DEFAULT_TFT } from "../design/tft.ts";
import { CALIBRATION_POINTS } from "../design/uno-screens.ts";

const tft = board.tft ?? DEFAULT_TFT;
const [topLeft, , bottomRight] = CALIBRATION_POINTS;

export const HAS_TOUCH = board.id === "uno";
export const HAS_BUZZER = board.id === "nano";

/** 0 to follow the panel's own ID. */
export const TFT_FORCED_ID = tft.controller === "auto" ? 0 : parseInt(tft.controller, 16);
export const TFT_FLIPS_X = tft.flipX;
export const TFT_FLIPS_Y = tft.flipY;
export const TFT_INVERTS = tft.invert;
export const TFT_SWAPS_RED_BLUE = tft.swapRedBlue;
export const TFT_HAS_SLOW_BUS = tft.slowBus;

export const CROSS_LEFT = topLeft.x;
export const CROSS_TOP = topLeft.y;
export const CROSS_RIGHT = bottomRight.x;
export const CROSS_BOTTOM = bottomRight.y;

const buttonBits = Object.values(NANO_BUTTON_PINS).map((pin) => 1 << (pin - 8));

/** On port B: left, right, rotate, down. */
export const BUTTON_BIT: Table = table(buttonBits);
export const ALL_BUTTON_BITS = buttonBits.reduce((all, bit) => all | bit);
