// Finds the best place for the piece by Dellacherie's evaluation, one row of one candidate a step.
import { fullRow, height, overlapsStack, rows, shapeCells, stackHeight, width } from "../game/field.ts";
import { pieceShape } from "../game/piece.ts";
import type { i16, u8, u16 } from "../integers.ts";
import { KIND_ROTATIONS, SHAPE_HEIGHT, SHAPE_WIDTH } from "../tables/pieces.ts";
import { BIT_COUNTS, HALF_ROW_BITS, HALF_ROW_MASK } from "../tables/search.ts";

const HOLE_COST = 4;
const OVERFLOW_COST = 2000;
const WORST_COST = 0x7fff;

export let bestShape: u8 = 0;
export let bestX: u8 = 0;
export let isSearching: boolean = false;
let bestCost: i16 = 0;

let shape: u8 = 0;
let x: u8 = 0;
let y: u8 = 0;
let hasLanded: boolean = false;

let rowsLeft: u8 = 0;
let cost: i16 = 0;
let rowAbove: u16 = 0;
let covered: u16 = 0;
let clearedRows: u8 = 0;
let clearedCells: u8 = 0;
/** The columns in which a well has run for more than 0, 1, 2 ... rows. Deeper rows cost no more than the last. */
const wellRuns = new Uint16Array(8);

function countBits(bits: u16): u8 {
  return BIT_COUNTS[bits & HALF_ROW_MASK] + BIT_COUNTS[bits >> HALF_ROW_BITS];
}

function startCandidate(): void {
  y = stackHeight;
  hasLanded = false;
}

export function startSearch(): void {
  shape = pieceShape & 0xfc;
  x = 0;
  bestCost = WORST_COST;
  isSearching = true;
  startCandidate();
}

function sink(): void {
  if (y > 0 && !overlapsStack(shape, x, (y - 1) as u8)) {
    y = (y - 1) as u8;
    return;
  }
  hasLanded = true;
  rowsLeft = Math.max(stackHeight, y + SHAPE_HEIGHT[shape]) as u8;
  cost = y + SHAPE_HEIGHT[shape] > height ? OVERFLOW_COST : 0;
  rowAbove = 0;
  covered = 0;
  clearedRows = 0;
  clearedCells = 0;
  wellRuns[0] = 0;
}

function addWellCost(wells: u16): void {
  let run: u16 = wells;
  for (let depth: u8 = 0; depth < wellRuns.length; depth++) {
    const deeper = wellRuns[depth] & wells;
    wellRuns[depth] = run;
    if (run === 0) return;
    cost = (cost + countBits(run)) as i16;
    run = deeper;
  }
}

function rateRow(): void {
  rowsLeft = (rowsLeft - 1) as u8;
  const isPieceRow = rowsLeft >= y && rowsLeft < y + SHAPE_HEIGHT[shape];
  const ownCells = isPieceRow ? shapeCells(shape, (rowsLeft - y) as u8, x) : 0;
  const row = rows[rowsLeft] | ownCells;
  if (row === fullRow) {
    clearedRows = (clearedRows + 1) as u8;
    clearedCells = (clearedCells + countBits(ownCells)) as u8;
    return;
  }
  const leftNeighbours = ((row << 1) | 1) as u16;
  const withRightWall = (row + fullRow + 1) as u16;
  // An empty row has two transitions, at the walls. Those above the stack are not visited, so none count.
  cost = (cost +
    countBits(leftNeighbours ^ withRightWall) -
    2 +
    countBits(row ^ rowAbove) +
    HOLE_COST * countBits(covered & ~row)) as i16;
  addWellCost(leftNeighbours & (withRightWall >> 1) & ~row);
  rowAbove = row;
  covered |= row;
}

function finishCandidate(): void {
  // Doubled, since the landing height is that of the piece's middle.
  const total = (2 * (cost + countBits(fullRow ^ rowAbove) - clearedRows * clearedCells + y) +
    SHAPE_HEIGHT[shape]) as i16;
  if (total < bestCost) {
    bestCost = total;
    bestShape = shape;
    bestX = x;
  }
  if (x + SHAPE_WIDTH[shape] < width) {
    x = (x + 1) as u8;
  } else {
    isSearching = (shape & 3) + 1 < KIND_ROTATIONS[shape >> 2];
    shape = (shape + 1) as u8;
    x = 0;
  }
  startCandidate();
}

export function stepSearch(): void {
  if (!hasLanded) sink();
  else if (rowsLeft > 0) rateRow();
  else finishCandidate();
}
