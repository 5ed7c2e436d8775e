// What survives power-off. Two slots take turns, so that a cut in one save leaves the record before it.
// Only the settings and one changed result are in RAM; a save copies the rest from the other slot.
import type { u8, u16 } from "../integers.ts";
import { RESULT_LISTS, RESULTS_PER_LIST, SETTING_BYTES, SETTINGS_IN_USE } from "../tables/record.ts";

/** The host's memory: two slots of RECORD_BYTES each. A write of what is there already must do nothing. */
declare function readSlot(slot: u8, at: u8): u8;
declare function writeSlot(slot: u8, at: u8, value: u8): void;

const MAGIC = 0xbf;
const VERSION = 1;
const COMMITTED = 0xa5;
/** What erased memory holds. It means "default" or "empty", so that a first save has little to write. */
export const BLANK = 0xff;

export const RESULT_BYTES = 6;
const SEQUENCE_AT = 3;
const SETTINGS_AT = 4;
export const RESULTS_AT = SETTINGS_AT + SETTING_BYTES;
const CHECKSUM_AT = RESULTS_AT + RESULT_LISTS * RESULTS_PER_LIST * RESULT_BYTES;
const COMMIT_AT = CHECKSUM_AT + 2;
export const RECORD_BYTES = COMMIT_AT + 1;

export const settingBytes = new Uint8Array(SETTINGS_IN_USE);
/** Fill this, then call `putResult`. */
export const newResult = new Uint8Array(RESULT_BYTES);
export let hasUnsavedChanges: boolean = false;
export let newestSlot: u8 = 1;

let hasRecord: boolean = false;
let sequence: u8 = 0;
let newResultAt: u8 = 0;
/** The bytes from `newResultAt` up to here differ from the slot's. */
let changedEnd: u8 = 0;
let writesDone: u8 = 0;
let checksum: u16 = 0;

/** CRC-16/CCITT-FALSE, a byte at a time. */
function addToChecksum(value: u8): void {
  const high = (checksum >> 8) ^ value;
  const mixed = high ^ (high >> 4);
  checksum = ((checksum << 8) ^ (mixed << 12) ^ (mixed << 5) ^ mixed) & 0xffff;
}

function headerByte(at: u8): u8 {
  return at === 0 ? MAGIC : at === 1 ? VERSION : RECORD_BYTES;
}

function isWhole(slot: u8): boolean {
  checksum = 0xffff;
  for (let at: u8 = 0; at < COMMIT_AT; at++) {
    const value = readSlot(slot, at);
    if (at < SEQUENCE_AT && value !== headerByte(at)) return false;
    addToChecksum(value);
  }
  // Bytes that end in their own CRC have a CRC of 0.
  return checksum === 0 && readSlot(slot, COMMIT_AT) === COMMITTED;
}

function storedByte(at: u8): u8 {
  return hasRecord ? readSlot(newestSlot, at) : BLANK;
}

export function loadRecord(): void {
  for (let slot: u8 = 0; slot < 2; slot++) {
    const slotSequence = readSlot(slot, SEQUENCE_AT);
    if (isWhole(slot) && !(hasRecord && ((slotSequence - sequence) & 0x80) !== 0)) {
      hasRecord = true;
      newestSlot = slot;
      sequence = slotSequence;
    }
  }
  if (SETTINGS_IN_USE > 0) {
    for (let at: u8 = 0; at < SETTINGS_IN_USE; at++) settingBytes[at] = storedByte(SETTINGS_AT + at);
  }
}

/** A stored byte, with any unsaved change of the results. */
export function resultByte(at: u8): u8 {
  if (at < newResultAt || at >= changedEnd) return storedByte(at);
  return at < newResultAt + RESULT_BYTES
    ? newResult[at - newResultAt]
    : storedByte((at - RESULT_BYTES) as u8);
}

function restartSave(): void {
  hasUnsavedChanges = true;
  writesDone = 0;
}

/** Puts `newResult` at `at`, and moves the results up to `end` down one. Only one result may be unsaved. */
export function putResult(at: u8, end: u8): void {
  newResultAt = at;
  if (end > changedEnd) changedEnd = end;
  restartSave();
}

export function setSettingByte(at: u8, value: u8): void {
  if (settingBytes[at] === value) return;
  settingBytes[at] = value;
  restartSave();
}

function byteToSave(at: u8): u8 {
  if (at < SEQUENCE_AT) return headerByte(at);
  if (at === SEQUENCE_AT) return (sequence + 1) & 0xff;
  if (SETTINGS_IN_USE > 0 && at < SETTINGS_AT + SETTINGS_IN_USE) return settingBytes[at - SETTINGS_AT];
  return at < CHECKSUM_AT ? resultByte(at) : checksum >> 8;
}

/** Writes one byte. Call it while there are unsaved changes. The commit byte is spoilt first and set last. */
export function saveNextByte(): void {
  const slot = newestSlot ^ 1;
  const at = (writesDone - 1) & 0xff;
  if (writesDone === 0) {
    checksum = 0xffff;
    writeSlot(slot, COMMIT_AT, BLANK);
  } else if (at < COMMIT_AT) {
    // Taking in its own high byte moves the checksum's low byte up, for the next call.
    const value = byteToSave(at);
    addToChecksum(value);
    writeSlot(slot, at, value);
  } else {
    writeSlot(slot, COMMIT_AT, COMMITTED);
    hasRecord = true;
    newestSlot = slot;
    sequence = (sequence + 1) & 0xff;
    changedEnd = 0;
    hasUnsavedChanges = false;
  }
  writesDone = (writesDone + 1) as u8;
}
