import { rgb565 } from "../design/colour.ts";
import { board } from "../design/selected.ts";
import { type Table, table } from "../design/table.ts";

const colours = [...new Set(board.pieces.map((piece) => piece.colour))];

export const COLOUR_COUNT = colours.length;

/** Tile 0 is empty and the pieces' colours follow, as in KIND_COLOUR. */
export const GHOST_TILE = COLOUR_COUNT + 1;
export const FLASH_TILE = COLOUR_COUNT + 2;
/** For a held piece that may not be swapped yet. */
export const GREY_TILE = COLOUR_COUNT + 3;

function shades(shade: number, ghost: string): Table {
  return table([
    0,
    ...colours.map((colour) => rgb565(colour, shade)),
    rgb565(ghost),
    0xffff,
    rgb565("#586070", shade),
  ]);
}

/** RGB565, for each tile's face, its top and left edges, and its bottom and right edges. */
export const TILE_FACE: Table = shades(0, "#101420");
export const TILE_LIGHT: Table = shades(0.55, "#788098");
export const TILE_DARK: Table = shades(-0.45, "#788098");
