// Plays a board's shipped file through its pins, beside a game in Node that hears the same edges.
import { expect } from "vitest";
import { buildArduino } from "../../scripts/build/arduino.ts";
import { buildEsp32 } from "../../scripts/build/esp32.ts";
import { buildCore } from "../../scripts/library/core.ts";
import { CoreGame } from "../../scripts/library/game.ts";
import { Screen } from "../../shared/console/vocabulary.ts";
import { rgb565 } from "../../shared/design/colour.ts";
import { ACTION_NAMES, MODE_NAMES } from "../../shared/design/names.ts";
import { nanoLayout } from "../../shared/design/nano-screens.ts";
import { CALIBRATION_POINTS, touchTargets, unoLayout } from "../../shared/design/uno-screens.ts";
import { RELEASED } from "../../shared/game/action.ts";
import { Trace } from "../../shared/game/trace.ts";
import { MatrixBoard } from "../../simulator/matrix-board.ts";
import { NanoBoard } from "../../simulator/nano-board.ts";
import { UnoBoard } from "../../simulator/uno-board.ts";

const TAP_MS = 45;

function hearTrace({ chip }, listener) {
  let value = 0;
  chip.hookGpior(1, { write: (byte) => (value = ((value << 8) | byte) >>> 0) });
  chip.hookGpior(2, { write: (code) => listener(code, value) });
}

function hold(board, press, release) {
  press();
  board.runMs(TAP_MS);
  release();
  board.runMs(TAP_MS);
}

function tapButton(board, name) {
  hold(
    board,
    () => board.press(name),
    () => board.release(name),
  );
}

/** From the menu, whose focus starts on PLAY and whose mode starts as Marathon. */
function chooseAndPlay(board, tap, mode) {
  board.runMs(400);
  if (mode === "classic") ["down", "left", "down", "down", "down", "down"].forEach(tap);
  tap("cw");
  board.runMs(600);
}

/** A pixel of each cell that is neither an edge nor a glint. */
function cellReader(layout, mode, readPixel) {
  const { x: left, y: top, pitch } = mode === "classic" ? layout.classicField : layout.modernField;
  return (x, row) => readPixel(left + (x + 1) * pitch - 3, top + (row + 1) * pitch - 3);
}

const RIGS = {
  async esp32(design, _mode, listener, options) {
    const board = new MatrixBoard((await buildEsp32(design)).release, options);
    board.runMs(50);
    (board.evaluate("game.trace") as (listener) => void)(listener);
    board.evaluate("game.restart(7)");
    return {
      board,
      tap: (action) => tapButton(board, action === "cw" ? "rotate" : action),
      look() {
        const picture = board.look().slice(-design.classic.height);
        return (x, row) => picture[row][x] === "#";
      },
      lookOf: (colour) => colour !== null,
    };
  },

  async uno(design, mode, listener) {
    const board = new UnoBoard((await buildArduino(design)).hex);
    hearTrace(board, listener);
    const touch = ({ x, y }) =>
      hold(
        board,
        () => board.touch.press(x, y),
        () => board.touch.release(),
      );
    board.runUntil(() => board.tft.isOn, 2000);
    for (const point of [{ x: 120, y: 160 }, ...CALIBRATION_POINTS]) {
      board.runMs(400);
      touch(point);
    }
    const targets = touchTargets(design, Screen.ModernGame);
    const tap = (action) => touch(targets[action]);
    chooseAndPlay(board, tap, mode);
    const colourAt = (x, y) => rgb565(`#${board.tft.pixelAt(x, y).toString(16).padStart(6, "0")}`);
    const inks = new Set(design.pieces.map((piece) => rgb565(piece.colour)));
    const read = cellReader(unoLayout(design), mode, (x, y) =>
      inks.has(colourAt(x, y)) ? colourAt(x, y) : 0,
    );
    return { board, tap, look: () => read, lookOf: (colour) => (colour ? rgb565(colour) : 0) };
  },

  async nano(design, mode, listener) {
    const board = new NanoBoard((await buildArduino(design)).hex);
    hearTrace(board, listener);
    const buttons = { cw: ["rotate"], drop: ["down", "down"] };
    const tap = (action) => (buttons[action] ?? [action]).forEach((name) => tapButton(board, name));
    board.runMs(600);
    tap("cw");
    chooseAndPlay(board, tap, mode);
    const read = cellReader(nanoLayout(design), mode, (x, y) => board.oled.pixelAt(x, y) !== 0);
    return { board, tap, look: () => read, lookOf: (colour) => colour !== null };
  },
};

function gridOf({ width, height }, cellAt) {
  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, x) => cellAt(x, row)));
}

/** Builds the firmware and starts a game on it. */
export async function startFirmware(design, mode, options = {}) {
  const twin = new CoreGame((await buildCore(design))(), design);
  const heard = [];
  let rig = undefined;
  const timeMs = () => rig?.board.timeMs;
  rig = await RIGS[design.id](design, mode, (code, value) => heard.push([code, value, timeMs()]), options);
  const [, seed] = heard.find(([code]) => code === Trace.Start);
  const [, modeCode = 0] = heard.find(([code]) => code === Trace.Mode) ?? [];
  expect(MODE_NAMES[modeCode & 3]).toBe(mode);
  twin.start(0, { mode, seed });

  let originMs = 0;
  function expectedGrid() {
    for (const [code, playMs, boardMs] of heard.splice(0).filter(([code]) => code < 2 * RELEASED)) {
      twin[code < RELEASED ? "press" : "release"](ACTION_NAMES[code % RELEASED], playMs);
      originMs = boardMs - playMs;
    }
    twin.update(timeMs() - originMs - 2);
    const state = twin.state();
    for (const { x, y } of state.piece?.cells ?? [])
      if (y < state.height) state.colours[y][x] = state.piece.colour;
    return gridOf(state, (x, row) => rig.lookOf(state.colours[state.height - 1 - row][x]));
  }

  return {
    board: rig.board,
    twin,
    /** Taps the controls, then expects the display to show the twin's field and piece. Gives those cells. */
    play(...actions) {
      actions.forEach(rig.tap);
      let shown, expected;
      // The display may be in the middle of a fall or of a clear.
      for (let tries = 0; tries < 12 && (tries === 0 || String(shown) !== String(expected)); tries++) {
        rig.board.runMs(30);
        shown = gridOf(twin.state(), rig.look());
        expected = expectedGrid();
      }
      expect(shown).toEqual(expected);
      expect(rig.board.violations).toEqual([]);
      return shown;
    },
  };
}
