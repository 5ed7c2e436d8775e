import { describe, expect, test } from "vitest";
import { DEFAULT_COSTS_MS } from "../../simulator/espruino/clock.ts";
import { esp32 } from "../support/built.ts";
import { BUNDLES, lose, pauseByButtons, pictureOf, powerOn, scoreAtLeast, stateOf, tap } from "./board.ts";

const ROW_GPIOS = [5, 6, 7, 8, 9, 10, 11, 12];

/** From now on: when each row is selected and for how long, and changes that would leave a ghost. */
function traceRows(board) {
  const trace = { turns: [], ghosts: 0 };
  let lit;
  let isSynchronised = false;
  board.onPinChange = (gpio, isHigh, timeMs) => {
    const row = ROW_GPIOS.indexOf(gpio);
    if (row >= 0 && isHigh) {
      if (lit) trace.turns.push({ row, ms: timeMs - lit.timeMs });
      lit = undefined;
      isSynchronised = true;
      return;
    }
    if (lit || !isSynchronised) trace.ghosts++;
    if (row >= 0) lit = { timeMs };
  };
  return trace;
}

describe.for(BUNDLES)("the scan of the %s bundle", (kind) => {
  const start = (options) => powerOn(esp32[kind], options);

  test("gives 125 frames a second", () => {
    const board = start();
    const { turns } = traceRows(board);
    board.runMs(2000);
    expect(turns.length / 8 / 2).toBeCloseTo(125, -0.5);
  });

  test("lights no LED outside the picture, even for a microsecond", () => {
    const board = start();
    for (const button of ["left", "drop", "right", "drop"]) tap(board, button);
    board.look(80);
    const touched = board.matrix.litMs.map((row) => row.map((ms) => (ms > 0 ? "#" : ".")).join(""));
    expect(touched).toEqual(pictureOf(stateOf(board)));
  });

  test("lights rows evenly in play", () => {
    const board = start();
    board.matrix.resetLight();
    scoreAtLeast(board, 3);
    const times = board.matrix.rowSelectedMs;
    expect(Math.max(...times) / Math.min(...times)).toBeLessThan(1.05);
  });

  test("keeps its order and each row's time through play and a save, and lights nothing during work", () => {
    const board = start({ costMs: (cost) => (cost === "callback" ? 0 : DEFAULT_COSTS_MS[cost]) });
    const trace = traceRows(board);
    scoreAtLeast(board, 1);
    pauseByButtons(board);
    lose(board);
    board.runMs(2000);

    expect(board.espruino.storage.writeCount).toBe(1);
    expect(trace.ghosts).toBe(0);
    const times = trace.turns.map(({ ms }) => ms);
    expect(Math.min(...times)).toBeGreaterThan(0.9);
    expect(Math.max(...times)).toBeLessThan(1.2);
    const skips = trace.turns.filter(({ row }, at) => at > 0 && (row + 1) % 8 !== trace.turns[at - 1].row);
    expect(skips).toEqual([]);
  });

  test("fires no burst of short rows after slow work", () => {
    const board = start({ costMs: (cost) => (cost === "work" ? 6 : 0) });
    const { turns } = traceRows(board);
    for (const button of ["left", "rotate", "drop"]) tap(board, button, 150);
    expect(stateOf(board).field).not.toEqual([]);
    expect(turns.filter(({ ms }) => Math.abs(ms - 1) > 0.01)).toEqual([]);
  });
});
