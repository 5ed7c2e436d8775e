// What survives power-off. Two slots take turns, so that a cut in one save leaves the record before it.
import type { u8, u16 } from "../integers.ts";
import { RESULT_LISTS, RESULTS_PER_LIST, SETTING_BYTES } from "../tables/record.ts";

const MAGIC = 0xbf;
const VERSION = 1;
const COMMITTED = 0xa5;
/** What erased memory holds. It means "default" or "empty", so that a first save has little to write. */
export const BLANK = 0xff;

export const RESULT_BYTES = 6;
const SEQUENCE_AT = 3;
export const SETTINGS_AT = 4;
export const RESULTS_AT = SETTINGS_AT + SETTING_BYTES;
const CHECKSUM_AT = RESULTS_AT + RESULT_LISTS * RESULTS_PER_LIST * RESULT_BYTES;
const COMMIT_AT = CHECKSUM_AT + 2;
export const RECORD_BYTES = COMMIT_AT + 1;

export const record = new Uint8Array(RECORD_BYTES);
/** The slot of the newest whole record. */
export let newestSlot: u8 = 1;
export let hasUnsavedChanges: boolean = false;
export let writeSlot: u8 = 0;
export let writeOffset: u8 = 0;

let hasFoundRecord: boolean = false;
let newestSequence: u8 = 0;
let writesDone: u8 = 0;
let checksum: u16 = 0;

/** CRC-16/CCITT-FALSE, a byte at a time. */
function addToChecksum(value: u8): void {
  const high = (checksum >> 8) ^ value;
  const mixed = high ^ (high >> 4);
  checksum = ((checksum << 8) ^ (mixed << 12) ^ (mixed << 5) ^ mixed) & 0xffff;
}

function isWhole(): boolean {
  checksum = 0xffff;
  // Bytes that end in their own CRC have a CRC of 0.
  for (let at: u8 = 0; at < COMMIT_AT; at++) addToChecksum(record[at]);
  const isOurs = record[0] === MAGIC && record[1] === VERSION && record[2] === RECORD_BYTES;
  return isOurs && checksum === 0 && record[COMMIT_AT] === COMMITTED;
}

/** At start-up, call with each slot in turn copied into `record`. */
export function considerSlot(slot: u8): void {
  if (!isWhole()) return;
  if (hasFoundRecord && ((record[SEQUENCE_AT] - newestSequence) & 0x80) !== 0) return;
  hasFoundRecord = true;
  newestSlot = slot;
  newestSequence = record[SEQUENCE_AT];
}

/** Then call with `newestSlot` copied into `record`. */
export function openRecord(): void {
  if (hasFoundRecord) return;
  record.fill(BLANK);
  record[0] = MAGIC;
  record[1] = VERSION;
  record[2] = RECORD_BYTES;
}

export function changeRecord(at: u8, value: u8): void {
  if (record[at] === value) return;
  record[at] = value;
  hasUnsavedChanges = true;
  writesDone = 0;
}

/**
 * While there are unsaved changes, call this and then store `record[writeOffset]` in `writeSlot`.
 * The slot's commit byte is spoilt first and set last.
 */
export function prepareWrite(): void {
  if (writesDone === 0) {
    writeSlot = newestSlot ^ 1;
    record[SEQUENCE_AT] = newestSequence + 1;
    record[COMMIT_AT] = BLANK;
    checksum = 0xffff;
    writeOffset = COMMIT_AT;
  } else {
    writeOffset = (writesDone - 1) as u8;
    if (writeOffset < CHECKSUM_AT) {
      addToChecksum(record[writeOffset]);
    } else if (writeOffset === COMMIT_AT) {
      record[COMMIT_AT] = COMMITTED;
      newestSlot = writeSlot;
      newestSequence = record[SEQUENCE_AT];
      hasUnsavedChanges = false;
    } else {
      record[writeOffset] = writeOffset === CHECKSUM_AT ? checksum >> 8 : checksum;
    }
  }
  writesDone = (writesDone + 1) as u8;
}
