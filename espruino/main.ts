import { setUpButtons } from "./buttons.ts";
import { setUpMatrix } from "./matrix.ts";
import { boardName, isKnownBoard } from "./pins.ts";
import { turnRadiosOff } from "./radios.ts";
import { scene, work } from "./scanner.ts";
import { newRandomGame } from "./scenes/play.ts";
import { startSelfTest } from "./scenes/self-test.ts";
import { loadStorage } from "./storage.ts";
import { KEEPS_RADIOS } from "./tables/wiring.ts";

export { game } from "./repl.ts";

/** Espruino calls this at boot, and after an upload to flash. */
export function onInit(): void {
  // Espruino starts Wi-Fi after onInit.
  if (!KEEPS_RADIOS) setTimeout(turnRadiosOff, 0);
  // After `save()`, the game comes back running.
  if (scene !== undefined) return;
  if (!isKnownBoard) {
    print("blockfall needs an ESP32-S3 or ESP32, not " + boardName);
    return;
  }
  loadStorage();
  setUpMatrix();
  if (setUpButtons()) startSelfTest();
  else newRandomGame(false);
  work();
}
