import { Action, RELEASED } from "../shared/game/action.ts";
import { FIRST_BUTTON, pinsAt } from "./pins.ts";
import { wake } from "./scanner.ts";

/** Espruino reports an edge once the pin has been quiet this long, however long it bounced. */
const QUIET_MS = 5;
export const BUTTON_ACTIONS = [Action.Left, Action.Right, Action.Clockwise, Action.Drop];

/** The edges that wait for the scene. */
export const edges: number[] = [];

export function queueEdge(edge: number): void {
  edges.push(edge);
  wake();
}

/** Takes every waiting edge, and says whether one was a press. */
export function takeAnyPress(): boolean {
  return edges.splice(0, edges.length).some((edge) => edge < RELEASED);
}

/** Returns whether somebody holds a button. All four low is no hand: it is how Linux reads every pin. */
export function setUpButtons(): boolean {
  const pins = pinsAt(FIRST_BUTTON, BUTTON_ACTIONS.length);
  pins.forEach((pin, button) => {
    const action = BUTTON_ACTIONS[button];
    pinMode(pin, "input_pullup");
    setWatch((event: { state: boolean }) => queueEdge(event.state ? action + RELEASED : action), pin, {
      repeat: true,
      edge: "both",
      debounce: QUIET_MS,
    });
  });
  const held = pins.filter((pin) => digitalRead(pin) === 0).length;
  return held > 0 && held < pins.length;
}
