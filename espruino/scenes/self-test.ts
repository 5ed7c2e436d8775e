// Lights each row and column of the part in turn, and names its GPIO and leg on the console.
import { BUTTON_ACTIONS, edgeCount, takeEdge } from "../buttons.ts";
import { words } from "../frame.ts";
import { COLUMN_SHIFT, columnBits, emptyWords, LINES } from "../matrix.ts";
import { FIRST_BUTTON, FIRST_COLUMN, gpios } from "../pins.ts";
import { enter, hostMs } from "../scanner.ts";
import { BUTTON_NAMES, FIRST_BIT_IS_LAST_COLUMN, FIRST_LINE_IS_LAST_ROW, LEGS } from "../tables/wiring.ts";
import { newRandomGame } from "./play.ts";

const STEP_MS = 800;

let step = 0;
let nextStepAtMs = 0;

function showStep(): void {
  const isRow = step < FIRST_COLUMN;
  const index = step % LINES;
  const place = (isRow ? FIRST_LINE_IS_LAST_ROW : FIRST_BIT_IS_LAST_COLUMN) ? LINES - 1 - index : index;
  emptyWords.forEach((word, line) => {
    const lit = isRow ? (line === place ? columnBits : 0) : 1 << (COLUMN_SHIFT + place);
    words[line] = word ^ (lit & columnBits);
  });
  print((isRow ? "row " : "column ") + (index + 1) + ": GPIO " + gpios[step] + ", leg " + LEGS[step]);
}

function walking(): number {
  while (edgeCount) {
    const button = BUTTON_ACTIONS.indexOf(takeEdge());
    if (button >= 0) print(BUTTON_NAMES[button] + " button: GPIO " + gpios[FIRST_BUTTON + button]);
  }
  const waitMs = (nextStepAtMs - hostMs) | 0;
  if (step > 0 && waitMs > 0) return waitMs;
  if (step === FIRST_BUTTON) return newRandomGame(false);
  showStep();
  step++;
  nextStepAtMs = hostMs + STEP_MS;
  return STEP_MS;
}

export function startSelfTest(): void {
  print("Self-test: press each button");
  step = 0;
  enter(walking);
}
