import { Action } from "../game/action.ts";
import type { u32 } from "../integers.ts";

/** Fingers that roll from one side to the other take longer than this. */
const TOGETHER_MS = 60;

let lastSide: Action = Action.Pause;
let lastSideAtMs: u32 = 0;

/**
 * Call for each press of left or right; true if it came together with the other.
 * Neither press has to wait for the other, because their two moves cancel out.
 */
export function completesPauseChord(side: Action, timeMs: u32): boolean {
  const isChord = (side ^ 1) === lastSide && (timeMs - lastSideAtMs) >>> 0 <= TOGETHER_MS;
  lastSide = isChord ? Action.Pause : side;
  lastSideAtMs = timeMs;
  return isChord;
}
