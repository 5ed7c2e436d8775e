import { type Board, BOARDS } from "../../shared/design/boards.ts";
import { joinModules, readableScript, releaseScript } from "../bundler/espruino-bundle.ts";
import { sourcesFor } from "../core/sources.ts";
import { projectPath } from "../paths.ts";

export interface Esp32Bundles {
  release: string;
  debug: string;
}

/** From the scan, a thousand times a second, to the path of a move. */
const HOT_FUNCTIONS = ["tick", "work", "overlapsStack", "flipPiece", "playing", "advance", "schedule"];

export async function buildEsp32(board: Board = BOARDS.esp32): Promise<Esp32Bundles> {
  const joined = await joinModules(projectPath("espruino", "main.ts"), sourcesFor(board), {
    modules: [projectPath("espruino", "storage.ts")],
  });
  return { release: await releaseScript(joined, HOT_FUNCTIONS), debug: await readableScript(joined) };
}
