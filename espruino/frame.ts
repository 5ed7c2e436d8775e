// Keeps the scanner's words equal to a background with the falling piece on top.
import { pieceShape, pieceX, pieceY } from "../shared/game/piece.ts";
import { PIECE_ROWS, SHAPE_ROWS } from "../shared/tables/pieces.ts";
import { COLUMN_SHIFT, columnBits, emptyWords, LINES } from "./matrix.ts";
import { SHAPE_COLUMNS } from "./tables/pictures.ts";
import { LINES_ARE_COLUMNS } from "./tables/wiring.ts";

/** Row masks, bottom row first. */
export type Picture = Readonly<ArrayLike<number>>;

// The spare words take the empty rows of a shape at the edge.
export const words = new Uint32Array(LINES + PIECE_ROWS - 1);
const background = new Uint32Array(LINES + PIECE_ROWS - 1);

let picture: Picture;
export let rowsToPaint = 0;

export function flipRow(target: Uint32Array, y: number, cells: number): void {
  if (LINES_ARE_COLUMNS) {
    for (let x = 0; x < LINES; x++) target[x] ^= (((cells >> x) & 1) << (y + COLUMN_SHIFT)) & columnBits;
  } else {
    target[y] ^= (cells << COLUMN_SHIFT) & columnBits;
  }
}

function flipPiece(target: Uint32Array): void {
  const first = pieceShape * PIECE_ROWS;
  const shift = (LINES_ARE_COLUMNS ? pieceY : pieceX) + COLUMN_SHIFT;
  for (let line = 0; line < PIECE_ROWS; line++) {
    if (LINES_ARE_COLUMNS) target[pieceX + line] ^= (SHAPE_COLUMNS[first + line] << shift) & columnBits;
    else target[pieceY + line] ^= (SHAPE_ROWS[first + line] << shift) & columnBits;
  }
}

export function showBackground(): void {
  words.set(background);
}

export function showPiece(): void {
  words.set(background);
  flipPiece(words);
}

export function addPieceToBackground(): void {
  flipPiece(background);
}

/** Starts a new background, whose rows from `rowCount` up are empty. `paintSome` completes it. */
export function startPainting(source: Picture, rowCount: number): void {
  picture = source;
  rowsToPaint = rowCount;
  background.set(emptyWords);
}

/** Paints as many rows as fit between two scans. */
export function paintSome(): void {
  const stop = rowsToPaint - (LINES_ARE_COLUMNS ? 1 : 4);
  while (rowsToPaint > 0 && rowsToPaint > stop) {
    rowsToPaint--;
    flipRow(background, rowsToPaint, picture[rowsToPaint]);
  }
}
