import type { Board } from "../../shared/design/boards.ts";
import { DEFAULT_MATRIX } from "../../shared/design/matrix.ts";
import { NANO_WIRING, UNO_WIRING } from "./arduino-wiring.ts";
import { matrixWiring } from "./matrix-wiring.ts";
import type { Wiring } from "./wiring.ts";

/** The circuits that a board's firmware runs on, the usual one first. */
export function circuitsOf(board: Board): Wiring[] {
  if (board.id === "uno") return [UNO_WIRING];
  if (board.id === "nano") return [NANO_WIRING];
  const settings = board.matrix ?? DEFAULT_MATRIX;
  return [matrixWiring(settings, "esp32s3"), matrixWiring(settings, "esp32")];
}
