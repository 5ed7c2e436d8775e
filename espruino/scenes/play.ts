import { choosePress, DEMO_PRESS_MS, forgetPlan, think } from "../../shared/demo/player.ts";
import { Action, RELEASED } from "../../shared/game/action.ts";
import { Change, changes, forgetChanges } from "../../shared/game/changes.ts";
import { nowMs, playTimeAt, resumeClock } from "../../shared/game/clock.ts";
import { fullRow, rows, stackHeight } from "../../shared/game/field.ts";
import { advance, applyEdge, dueMs, startGame } from "../../shared/game/game.ts";
import { Mode } from "../../shared/game/mode.ts";
import { Phase, phase } from "../../shared/game/phases.ts";
import { pieceY } from "../../shared/game/piece.ts";
import { Trace } from "../../shared/game/trace.ts";
import { completesPauseChord } from "../../shared/input/pause-chord.ts";
import { PIECE_ROWS } from "../../shared/tables/pieces.ts";
import { edges, takeAnyPress } from "../buttons.ts";
import { addPieceToBackground, flipRow, showPiece, words } from "../frame.ts";
import { LINES } from "../matrix.ts";
import { enter, type Scene, UNTIL_WOKEN } from "../scanner.ts";
import { PAUSE_SIGN } from "../tables/pictures.ts";
import { showGameOver } from "./game-over.ts";
import { paintThen } from "./painting.ts";

const FLASH_MS = 70;
/** Planning dims the matrix, so it takes a slice only every few lines. */
const THINK_EVERY_MS = 5;

export let isDemo = false;
export let wasPlayed = false;
/** `playing` or `demonstrating`. */
let gameScene: Scene;
let flashesLeft = 0;
let demoPressAtMs = 0;

type Tracer = (code: number, value: number) => void;
let tracer: Tracer | undefined;

/** The listener hears all that a replay of a person's game needs. */
export function setTracer(listener?: Tracer): void {
  tracer = listener;
}

function sendEdge(edge: number): void {
  if (tracer) tracer(edge, nowMs);
  applyEdge(edge);
}

export function newGame(seed: number, asDemo: boolean): number {
  isDemo = asDemo;
  wasPlayed = false;
  gameScene = asDemo ? demonstrating : playing;
  demoPressAtMs = 0;
  forgetPlan();
  startGame(Mode.Classic, 1, seed, 0);
  if (tracer && !asDemo) tracer(Trace.Start, seed);
  forgetChanges();
  return showFieldAndGoOn();
}

/** Espruino's own generator starts the same at every boot; the microseconds do not. */
export function newRandomGame(asDemo: boolean): number {
  return newGame((getTime() * 1e6) >>> 0, asDemo);
}

/** The game's clock stood still while another scene ran. */
function resuming(hostMs: number): number {
  resumeClock(hostMs);
  if (phase === Phase.Falling) showPiece();
  return enter(gameScene);
}

function showFieldAndGoOn(): number {
  return paintThen(rows, stackHeight, resuming);
}

function flashing(): number {
  if (flashesLeft-- === 0) return enter(resuming);
  for (let row = 0; row < PIECE_ROWS; row++) {
    if (rows[pieceY + row] === fullRow) flipRow(words, pieceY + row, fullRow);
  }
  return FLASH_MS;
}

function paused(): number {
  if (!takeAnyPress()) return UNTIL_WOKEN;
  sendEdge(Action.Pause);
  return showFieldAndGoOn();
}

function showRareChange(): number {
  const change = changes;
  forgetChanges();
  if (change & Change.Ended) {
    if (tracer && !isDemo) tracer(Trace.End, nowMs);
    return showGameOver();
  }
  if (change & Change.Paused) return paintThen(PAUSE_SIGN, LINES, paused);
  if (change & Change.Field) return showFieldAndGoOn();
  if (change & Change.Cleared) {
    flashesLeft = 2;
    return enter(flashing);
  }
  addPieceToBackground();
  forgetPlan();
  return 0;
}

/** Shows what the core changed, and returns the time until it has more to do. */
function showChanges(hostMs: number): number {
  if (changes & Change.Piece) {
    forgetChanges();
    showPiece();
  } else if (changes) {
    return showRareChange();
  }
  return dueMs - playTimeAt(hostMs);
}

function takeEdge(edge: number, hostMs: number): void {
  sendEdge(edge);
  if (edge < RELEASED) wasPlayed = true;
  if (edge <= Action.Right && completesPauseChord(edge, hostMs)) edges.unshift(Action.Pause);
}

function playing(hostMs: number): number {
  if (!advance(hostMs) && edges.length) takeEdge(edges.shift() as number, hostMs);
  const waitMs = showChanges(hostMs);
  return edges.length ? 0 : waitMs;
}

function demonstrating(hostMs: number): number {
  if (edges.length && takeAnyPress()) return newRandomGame(false);
  if (!advance(hostMs) && think() && playTimeAt(hostMs) >= demoPressAtMs) {
    demoPressAtMs = playTimeAt(hostMs) + DEMO_PRESS_MS;
    const action = choosePress();
    applyEdge(action);
    applyEdge(action + RELEASED);
  }
  return Math.min(showChanges(hostMs), THINK_EVERY_MS);
}
