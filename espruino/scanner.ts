// The only timer. Each tick lights the next line, unless the scene has work; so work always starts when a
// line has had its full time, and never leaves one lit.
import { words } from "./frame.ts";
import { darkWord, writeWord } from "./matrix.ts";

/** Does one short slice of work, and returns the milliseconds until the next: 0 for as soon as may be. */
export type Scene = (hostMs: number) => number;

const LINE_MS = 1;
export const UNTIL_WOKEN = 0xfffffff;

let ticks = 0;
let workTick = 0;
let timer = -1;
export let scene: Scene;
/** While this is not 0, it stands in for the clock. */
export let frozenMs = 0;

export function readClock(): number {
  return frozenMs || (getTime() * 1000) >>> 0;
}

export function freezeClock(hostMs: number): void {
  frozenMs = hostMs;
}

/** Returns 0, so that a scene can hand over with `return enter(next)`. */
export function enter(next: Scene): number {
  scene = next;
  return 0;
}

export function wake(): void {
  workTick = 0;
}

function tick(): void {
  return ++ticks < workTick ? writeWord(words[ticks & 7]) : work();
}

export function work(): void {
  writeWord(darkWord);
  ticks &= 7;
  workTick = ticks + scene(readClock());
  // Espruino would fire the ticks missed meanwhile back to back, and dim their lines. A new timer has none,
  // and changeInterval cannot drop them from inside the timer's own callback.
  clearInterval(timer);
  timer = setInterval(tick, LINE_MS);
  writeWord(words[ticks]);
}
