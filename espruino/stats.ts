import { darkWord, LINES, replaceWriter, writeWord } from "./matrix.ts";
import { work } from "./scanner.ts";

const MEASURE_SECONDS = 3;

let isMeasuring = false;

/** Wraps the matrix's writer for a while, so that the scan pays nothing at other times. */
export function measureScan(): void {
  if (isMeasuring) return;
  isMeasuring = true;
  const plainWriter = writeWord;
  const start = getTime();
  let lastScan = 0;
  let longestGap = 0;
  let scans = 0;
  replaceWriter((word) => {
    plainWriter(word);
    if (word === darkWord) return;
    const now = getTime();
    if (scans++ && now - lastScan > longestGap) longestGap = now - lastScan;
    lastScan = now;
  });
  print("Measuring...");
  setTimeout(() => {
    const framesPerSecond = scans / LINES / (getTime() - start);
    isMeasuring = false;
    replaceWriter(plainWriter);
    writeWord(darkWord);
    const memory = process.memory();
    print("scan rate: " + framesPerSecond.toFixed(1) + " frames/s");
    print("longest gap: " + (longestGap * 1000).toFixed(2) + " ms");
    print("free memory: " + memory.free + " of " + memory.total + " blocks");
    work();
  }, MEASURE_SECONDS * 1000);
}
