import { setUpButtons } from "./buttons.ts";
import { setUpMatrix } from "./matrix.ts";
import { boardName, isKnownBoard } from "./pins.ts";
import { turnRadiosOff } from "./radios.ts";
import { work } from "./scanner.ts";
import { newRandomGame } from "./scenes/play.ts";
import { startSelfTest } from "./scenes/self-test.ts";
import { loadStorage } from "./storage.ts";
import { KEEPS_RADIOS } from "./tables/wiring.ts";

export { game } from "./repl.ts";

let hasStarted = false;

/** Espruino calls this at boot, and after an upload to flash. */
export function onInit(): void {
  if (hasStarted) return;
  hasStarted = true;
  // Espruino starts Wi-Fi after onInit.
  if (!KEEPS_RADIOS) setTimeout(turnRadiosOff, 0);
  if (!isKnownBoard) {
    print("blockfall has no pin map for " + boardName + ". It runs on the ESP32-S3 and the original ESP32.");
    return;
  }
  loadStorage();
  setUpMatrix();
  if (setUpButtons()) startSelfTest();
  else newRandomGame(false);
  work();
}
