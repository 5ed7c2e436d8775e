import {
  BLANK,
  considerSlot,
  hasUnsavedChanges,
  newestSlot,
  openRecord,
  prepareWrite,
  record,
  RECORD_BYTES,
  writeSlot,
} from "../shared/store/record.ts";

const FILE_PREFIX = "blockfall.";

function readSlot(slot: number): void {
  const stored = global.require("Storage").readArrayBuffer(FILE_PREFIX + slot);
  record.fill(BLANK);
  if (stored && stored.byteLength === RECORD_BYTES) record.set(new Uint8Array(stored));
}

export function loadRecord(): void {
  for (let slot = 0; slot < 2; slot++) {
    readSlot(slot);
    considerSlot(slot);
  }
  readSlot(newestSlot);
  openRecord();
}

/** Call while there are unsaved changes. Storage takes whole files, so only the last call writes. */
export function saveSome(): void {
  prepareWrite();
  if (hasUnsavedChanges) return;
  try {
    global.require("Storage").write(FILE_PREFIX + writeSlot, record);
  } catch (error) {
    print("blockfall: the best score was not saved: " + String(error));
  }
}
