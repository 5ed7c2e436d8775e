// The best results of each mode, best first: a score, or a time for Sprint, and three initials.
import { Mode } from "../game/mode.ts";
import type { u8, u16, u32 } from "../integers.ts";
import { RESULTS_PER_LIST } from "../tables/record.ts";
import { HAS_MODERN } from "../tables/rules.ts";
import { BLANK, changeRecord, record, RESULT_BYTES, RESULTS_AT } from "./record.ts";

export const UNRANKED = RESULTS_PER_LIST;
const INITIALS_AT = 4;

function placeOf(list: Mode, rank: u8): u8 {
  return (RESULTS_AT + (list * RESULTS_PER_LIST + rank) * RESULT_BYTES) as u8;
}

export function hasResult(list: Mode, rank: u8): boolean {
  return record[placeOf(list, rank) + INITIALS_AT + 1] !== BLANK;
}

export function resultValue(list: Mode, rank: u8): u32 {
  const at = placeOf(list, rank);
  return (record[at] | (record[at + 1] << 8) | (record[at + 2] << 16) | (record[at + 3] << 24)) >>> 0;
}

/** Five bits a letter, the first letter lowest. */
export function resultInitials(list: Mode, rank: u8): u16 {
  const at = placeOf(list, rank) + INITIALS_AT;
  return record[at] | (record[at + 1] << 8);
}

export function setResultInitials(list: Mode, rank: u8, initials: u16): void {
  const at = placeOf(list, rank) + INITIALS_AT;
  changeRecord(at as u8, initials & 0xff);
  changeRecord((at + 1) as u8, initials >> 8);
}

function beats(list: Mode, rank: u8, value: u32): boolean {
  if (!hasResult(list, rank)) return true;
  return HAS_MODERN && list === Mode.Sprint
    ? value < resultValue(list, rank)
    : value > resultValue(list, rank);
}

/** Returns the result's rank, from 0, or UNRANKED. A tie ranks below the earlier result. */
export function addResult(list: Mode, value: u32, initials: u16): u8 {
  let rank: u8 = 0;
  while (rank < UNRANKED && !beats(list, rank, value)) rank = (rank + 1) as u8;
  if (rank === UNRANKED) return rank;
  const place = placeOf(list, rank);
  for (let at: u8 = (placeOf(list, UNRANKED) - 1) as u8; at >= place + RESULT_BYTES; at = (at - 1) as u8) {
    changeRecord(at, record[at - RESULT_BYTES]);
  }
  for (let byte: u8 = 0; byte < INITIALS_AT; byte++)
    changeRecord((place + byte) as u8, (value >>> (byte * 8)) & 0xff);
  setResultInitials(list, rank, initials);
  return rank;
}
