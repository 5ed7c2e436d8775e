export * from "./arduino.ts";
export { tileOfCell } from "../console/cells.ts";
export { previewTile } from "../console/preview.ts";
export { crossOnShow } from "../input/calibration.ts";
export { needsPosition, sampleTouch, startTouch, touchX, touchY } from "../input/touch.ts";
export {
  TFT_FLIPS_X,
  TFT_FLIPS_Y,
  TFT_FORCED_ID,
  TFT_HAS_SLOW_BUS,
  TFT_INVERTS,
  TFT_SWAPS_RED_BLUE,
} from "../tables/hardware.ts";
export { INK_BRIGHT, INK_FACE, INK_FOCUS, PAD_Y, SCREEN_HAS_PAD, WIDGET_INK } from "../tables/screens.ts";
export { COLOUR_COUNT, TILE_DARK, TILE_FACE, TILE_LIGHT } from "../tables/tiles.ts";
export { ICON_LINES, ICON_SIZE } from "../tables/icons.ts";
