import { maskOf, rowsOf, shapeOf } from "../../shared/design/drawing.ts";
import { glyphLines } from "../../shared/design/font.ts";
import { board } from "../../shared/design/selected.ts";
import { type Table, table } from "../../shared/design/table.ts";
import { PIECE_ROWS } from "../../shared/tables/pieces.ts";

/** Row masks, bottom row first, as the field has them. */
const picture = (drawing: string): Table => table(rowsOf(drawing).map(maskOf).reverse());

export const CROSS: Table = picture(
  "#......#/.#....#./..#..#../...##.../...##.../..#..#../.#....#./#......#",
);
export const PAUSE_SIGN: Table = picture(
  "......../.##..##./.##..##./.##..##./.##..##./.##..##./.##..##./........",
);

export const SCROLL_CHARACTERS = "0123456789 *";
/** Seven lines for each of SCROLL_CHARACTERS. The star, which marks the best score, is drawn as a crown. */
export const SCROLL_GLYPHS: Table = table(glyphLines(SCROLL_CHARACTERS.replace("*", "♛")));

const shapes = board.pieces.flatMap((piece) => piece.states.map(shapeOf));

/** SHAPE_ROWS for a matrix that is turned on its side: columns from the left, with the bottom cell in bit 0. */
export const SHAPE_COLUMNS: Table = table(
  Array.from({ length: PIECE_ROWS }, (_, x) =>
    shapes.map(({ rows }) => rows.reduce((mask, row, y) => mask | (((row >> x) & 1) << y), 0)),
  ).flat(),
);
