// One word sets the whole matrix. digitalWrite starts at bit 0, so the order of the bits is the order that
// leaves no ghosts: all rows off (bits 0-7), the columns (from bit 8), then one row on.
import { FIRST_COLUMN, FIRST_ROW, pinsAt } from "./pins.ts";
import { FIRST_BIT_IS_LAST_COLUMN, FIRST_LINE_IS_LAST_ROW, IS_1088BS } from "./tables/wiring.ts";

export const LINES = 8;
export const COLUMN_SHIFT = 8;

/** The column bits of a word. Flipping one flips an LED, whichever the polarity. */
export let columnBits = 0;
export let darkWord = 0;
/** Each line selected, with nothing lit. */
export const emptyWords = new Uint32Array(LINES);
export let writeWord: (word: number) => void;

export function replaceWriter(writer: (word: number) => void): void {
  writeWord = writer;
}

export function setUpMatrix(): void {
  // digitalWrite gives bit 0 to the last pin of its list.
  const rows = pinsAt(FIRST_ROW, LINES);
  const columns = pinsAt(FIRST_COLUMN, LINES);
  if (!FIRST_LINE_IS_LAST_ROW) rows.reverse();
  if (!FIRST_BIT_IS_LAST_COLUMN) columns.reverse();
  const pins = rows.concat(columns, rows);
  const selectShift = COLUMN_SHIFT + columns.length;

  columnBits = (1 << selectShift) - (1 << COLUMN_SHIFT);
  darkWord = IS_1088BS ? columnBits : 0xff | (0xff << selectShift);
  for (let line = 0; line < LINES; line++) emptyWords[line] = darkWord ^ (1 << (selectShift + line));
  writeWord = (digitalWrite as (pins: Pin[], word: number) => void).bind(null, pins);
  writeWord(darkWord);
  pins.forEach((pin) => pinMode(pin, "output"));
}
