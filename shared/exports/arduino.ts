// What the C++ of both sketches may use.
export { changedCells, changedY, forgetCells, takeChangedRow } from "../console/cells.ts";
export { startConsole, updateConsole, wantsToSave } from "../console/console.ts";
export { previewCells, previewHeight, previewWidth } from "../console/preview.ts";
export {
  focusedWidget,
  isGameScreen,
  NO_WIDGET,
  pressedWidget,
  screen,
  takeStaleWidget,
  takeWipe,
} from "../console/screen.ts";
export { addEntropy, isThinking } from "../console/session.ts";
export { text, textLength, writeText } from "../console/text.ts";
export { Align, Kind } from "../console/vocabulary.ts";
export { height, width } from "../game/field.ts";
export { saveNextByte } from "../store/record.ts";
export { FONT, GLYPH_HEIGHT, GLYPH_LEFT_ARROW, GLYPH_PITCH, GLYPH_RIGHT_ARROW } from "../tables/font.ts";
export {
  FIELD_PITCH,
  FIELD_X,
  FIELD_Y,
  WIDGET_ALIGN,
  WIDGET_HEIGHT,
  WIDGET_KIND,
  WIDGET_ONLY_GROWS,
  WIDGET_SCALE,
  WIDGET_SLOT,
  WIDGET_WIDTH,
  WIDGET_X,
  WIDGET_Y,
} from "../tables/screens.ts";
