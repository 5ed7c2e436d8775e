import { describe, expect, test } from "vitest";
import { checkedPlayer } from "./checked-core.ts";
import { at, cellsOf, drawn, hasCell, range, SHAPES, times } from "./notation.ts";

/** The offsets that a turn tries, by its two states. */
const KICKS = {
  JLSTZ: {
    "01": "0,0 -1,0 -1,1 0,-2 -1,-2",
    "03": "0,0 1,0 1,1 0,-2 1,-2",
    "10": "0,0 1,0 1,-1 0,2 1,2",
    "12": "0,0 1,0 1,-1 0,2 1,2",
    "21": "0,0 -1,0 -1,1 0,-2 -1,-2",
    "23": "0,0 1,0 1,1 0,-2 1,-2",
    "30": "0,0 -1,0 -1,-1 0,2 -1,2",
    "32": "0,0 -1,0 -1,-1 0,2 -1,2",
  },
  I: {
    "01": "0,0 -2,0 1,0 -2,-1 1,2",
    "03": "0,0 -1,0 2,0 -1,2 2,-1",
    "10": "0,0 2,0 -1,0 2,1 -1,-2",
    "12": "0,0 -1,0 2,0 -1,2 2,-1",
    "21": "0,0 1,0 -2,0 1,-2 -2,1",
    "23": "0,0 2,0 -1,0 2,1 -1,-2",
    "30": "0,0 1,0 -2,0 1,-2 -2,1",
    "32": "0,0 -2,0 1,0 -2,-1 1,2",
  },
};

const ROW_MS = [
  1000, 793, 617.8, 472.73, 355.2, 262, 189.68, 134.73, 93.88, 64.15, 42.98, 28.22, 18.15, 11.44, 7.06, 4.26,
  2.52, 1.46, 0.82, 0.46,
];

const BOARDS = [
  { id: "uno", nextCount: 5, play: await checkedPlayer("uno", { mode: "marathon" }) },
  { id: "nano", nextCount: 3, play: await checkedPlayer("nano", { mode: "marathon" }) },
];

const ON_FLOOR = { queue: "OT", piece: { x: 4, y: 1 } };
const CLEARING = { field: ["#.........", "###....###"], queue: "ITO", piece: { x: 3, y: 1 } };

/** Left and right in turn, every 400 ms. */
const shuffle = (count) => range(count).map((index) => [400 * (index + 1), index % 2 ? "right" : "left"]);

describe.for(BOARDS)("the modern modes of the $id", ({ play, nextCount }) => {
  const over = (game, moments, read) => moments.map((until) => read(play({ ...game, until })));
  const xsOf = (game, moments) => over(game, moments, ({ piece }) => piece.x);
  const ysOf = (game, moments) => over(game, moments, ({ piece }) => piece.y);

  function expectLockAt(timeMs, game) {
    const before = game.field ?? [];
    expect(play({ ...game, until: timeMs - 1 }).field).toEqual(before);
    expect(play({ ...game, until: timeMs }).field).not.toEqual(before);
  }

  describe("turning", () => {
    test.for([..."IJLSTZ"])("%s takes the first SRS kick that has room, or stays as it is", (name) => {
      for (const [states, kicks] of Object.entries(KICKS[name === "I" ? "I" : "JLSTZ"])) {
        const [from, to] = [...states].map(Number);
        const piece = { name, rotation: from, x: 3, y: 6 };
        const tries = kicks.split(" ").map((kick) => {
          const [right, up] = kick.split(",").map(Number);
          return { name, rotation: to, x: piece.x + right, y: piece.y + up };
        });
        for (const opened of [...tries, piece]) {
          const room = [...cellsOf(piece), ...cellsOf(opened)];
          const field = drawn(10, 10, (x, y) => x > 0 && !hasCell(room, x, y));
          const fitting = tries.find((tried) => cellsOf(tried).every(([x, y]) => hasCell(room, x, y)));
          const inputs = at(0, to === (from + 1) % 4 ? "cw" : "ccw");
          expect(play({ field, queue: name, piece, inputs }).piece, states).toEqual(fitting ?? piece);
        }
      }
    });

    test("walls and floor kick as the stack does", () => {
      const turned = (piece) => play({ queue: "T", piece, inputs: at(0, "cw") }).piece;
      expect(turned({ rotation: 1, x: -1, y: 9 })).toMatchObject({ rotation: 2, x: 0, y: 9 });
      expect(turned({ rotation: 0, x: 4, y: 1 })).toMatchObject({ rotation: 1, x: 3, y: 2 });
    });

    test("the O turns on the spot", () => {
      expect(play({ ...ON_FLOOR, inputs: at(0, "cw cw ccw") }).piece).toMatchObject(ON_FLOOR.piece);
    });
  });

  describe("dealing", () => {
    test("the next queue shows the pieces to come", () => {
      expect(play({ queue: "TIOSZJL" }).next).toBe("IOSZJL".slice(0, nextCount));
      expect(play({ queue: "TIOSZJL", inputs: at(0, "drop") }).next).toBe("OSZJL".slice(0, nextCount));
    });

    test.for(Object.keys(SHAPES))("%s spawns above the field and drops one row at once", (name) => {
      expect(play({ queue: name }).piece).toEqual({ name, rotation: 0, x: name === "O" ? 4 : 3, y: 20 });
    });

    test("a piece that cannot drop stays above the field", () => {
      expect(play({ field: times(20, "....#....."), queue: "T" }).piece.y).toBe(21);
    });

    test("hold keeps the piece and brings the next, once a piece", () => {
      const held = { piece: { name: "I", rotation: 0, x: 3, y: 20 }, hold: "T" };
      expect(play({ queue: "TIO", inputs: at(0, "hold") })).toMatchObject(held);
      expect(play({ queue: "TIO", inputs: at(0, "hold hold") })).toMatchObject(held);
    });

    test("a held piece comes back in its spawn state, and the queue stays as it is", () => {
      const { piece, hold, next } = play({ queue: "TIOSZJL", inputs: at(0, "cw left hold drop hold") });
      expect([piece, hold, next[0]]).toEqual([{ name: "T", rotation: 0, x: 3, y: 20 }, "O", "S"]);
    });
  });

  describe("topping out", () => {
    test("a spawn that overlaps the stack ends the game", () => {
      expect(play({ field: times(21, "....#....."), queue: "T" })).toMatchObject({ over: true, piece: null });
    });

    test("so does a piece from the hold that overlaps it", () => {
      const game = { field: times(21, "...#......"), queue: "OT" };
      expect([play(game).over, play({ ...game, inputs: at(0, "hold") }).over]).toEqual([false, true]);
    });

    test("a piece that locks wholly above the field ends the game; one partly inside does not", () => {
      const lockedOn = (rowCount) =>
        play({ field: times(rowCount, "##........"), queue: "OT", piece: { x: 0, y: 21 }, until: 2000 });
      expect([lockedOn(20).over, lockedOn(19).over]).toEqual([true, false]);
    });
  });

  describe("gravity", () => {
    test.for(range(20, 1))("at level %i keeps its fractions of a millisecond", (level) => {
      const hundredths = Math.round(100 * ROW_MS[level - 1]);
      const moments = [1, 7, 19]
        .map((rows) => Math.ceil((rows * hundredths) / 100))
        .flatMap((ms) => [ms - 1, ms]);
      const expected = moments.map((ms) => 20 - Math.min(19, Math.floor((100 * ms) / hundredths)));
      expect(ysOf({ level, queue: "O" }, moments)).toEqual(expected);
    });

    test("moves and turns in the air do not hold a piece up", () => {
      expect(ysOf({ queue: "T", inputs: at(900, "left cw") }, [999, 1000])).toEqual([20, 19]);
    });

    test.for([1, 2, 5])("soft drop is 20 times as fast at level %i, for a point a row", (level) => {
      const game = { level, queue: "O", inputs: at(0, "+down") };
      const tenRowsMs = Math.ceil(ROW_MS[level - 1] / 2);
      expect(ysOf(game, [0, tenRowsMs - 2, tenRowsMs + 1])).toEqual([19, 10, 9]);
      expect(play({ ...game, until: tenRowsMs + 1 }).score).toBe(11);
    });

    test("gravity slows again when soft drop is released, and earns nothing", () => {
      const game = { queue: "O", inputs: [...at(0, "+down"), ...at(100, "-down")] };
      expect(ysOf(game, [100, 1099, 1100])).toEqual([17, 17, 16]);
      expect(play({ ...game, until: 5000 }).score).toBe(3);
    });

    test("a hard drop locks at once, for 2 points a row at any level", () => {
      expect(play({ level: 9, queue: "OT", inputs: at(0, "drop") })).toMatchObject({
        field: ["....##....", "....##...."],
        piece: { name: "T" },
        score: 38,
      });
    });
  });

  describe("the lock delay", () => {
    test("is 500 ms from the moment the piece rests", () => {
      expectLockAt(1500, { queue: "O", piece: { x: 4, y: 2 } });
      expectLockAt(509, { level: 20, queue: "O" });
    });

    test.for(["left", "right", "cw", "ccw"])("restarts at %s", (action) => {
      expectLockAt(900, { ...ON_FLOOR, inputs: at(400, action) });
    });

    test("runs on through a blocked move and through soft drop", () => {
      expectLockAt(500, { queue: "O", piece: { x: 0, y: 1 }, inputs: at(200, "left +down") });
    });

    test("restarts 15 times at most", () => {
      expectLockAt(6500, { ...ON_FLOOR, inputs: shuffle(15) });
      expectLockAt(6500, { ...ON_FLOOR, inputs: shuffle(16) });
    });

    test("gets its restarts back on a new lowest row", () => {
      const onLedge = range(13).map((index) => [index, index % 2 ? "right" : "left"]);
      const inputs = [
        ...onLedge,
        ...at(20, "right right down"),
        ...range(16).map((n) => [400 * (n + 1), "cw"]),
      ];
      expectLockAt(6500, { field: ["#####....."], queue: "O", piece: { x: 4, y: 2 }, inputs });
    });

    test("does not lock a piece that has slid off a ledge", () => {
      const game = { field: times(5, "#####....."), queue: "O", piece: { x: 4, y: 6 } };
      expectLockAt(5900, { ...game, inputs: at(400, "right") });
    });

    test.for([..."IT"])("cannot be put off for ever by spinning %s on the floor", (name) => {
      const inputs = range(200).map((index) => [100 * index, "cw"]);
      const { field } = play({ queue: name, piece: { x: 3, y: 1 }, inputs, until: 8000 });
      expect(field).not.toEqual([]);
    });
  });

  describe("auto-repeat", () => {
    const atWall = { queue: "O", piece: { x: 0, y: 15 }, inputs: at(0, "+right") };

    test("starts after 167 ms and goes on every 33 ms, until the release", () => {
      const game = { ...atWall, inputs: [...atWall.inputs, ...at(240, "-right")] };
      expect(xsOf(game, [0, 166, 167, 199, 200, 233, 900])).toEqual([1, 1, 2, 2, 3, 4, 4]);
    });

    test("follows the player's settings", () => {
      const game = { ...atWall, repeatDelayMs: 300, repeatMs: 100 };
      expect(xsOf(game, [299, 300, 399, 400])).toEqual([1, 2, 2, 3]);
      expect(xsOf({ ...atWall, repeatMs: 0 }, [166, 167, 900])).toEqual([1, 8, 8]);
    });

    test("obeys the later of left and right, and the other again after its release", () => {
      const inputs = [...at(0, "+right"), ...at(240, "+left"), ...at(450, "-left")];
      expect(xsOf({ ...atWall, inputs }, [239, 240, 406, 407, 440, 900])).toEqual([4, 3, 3, 2, 1, 8]);
    });

    test("carries over to the next piece", () => {
      const inputs = [...at(0, "+right"), ...at(500, "drop")];
      expect(xsOf({ queue: "OO", inputs }, [500, 640])).toEqual([4, 8]);
    });
  });

  describe("between two pieces", () => {
    test("a clear holds the next piece back for at most 250 ms", () => {
      const names = over({ ...CLEARING, inputs: at(0, "drop") }, [0, 250], ({ piece }) => piece?.name);
      expect(names).toEqual([undefined, "T"]);
    });

    test("presses in a clear are kept, in their order", () => {
      const after = (actions) => play({ ...CLEARING, inputs: [[0, "drop"], ...at(20, actions)], until: 250 });
      expect(after("left left cw").piece).toMatchObject({ name: "T", rotation: 1, x: 1 });
      expect(after("left hold right").piece).toMatchObject({ name: "O", x: 5 });
      expect(after("right drop left")).toMatchObject({
        field: [".....#....", "#...###..."],
        piece: { x: 3 },
      });
    });

    test("a hard drop just after a piece locked by itself is ignored", () => {
      const nameAfterDropAt = (ms) =>
        play({ ...ON_FLOOR, queue: "OTI", inputs: at(ms, "drop"), until: ms }).piece.name;
      expect([500, 600, 800].map(nameAfterDropAt)).toEqual(["T", "T", "I"]);
      expect(play({ ...CLEARING, inputs: at(550, "drop"), until: 900 }).piece.name).toBe("T");
    });

    test("a hard drop just after a hard drop counts", () => {
      expect(
        play({ queue: "OTI", inputs: [...at(0, "drop"), ...at(10, "drop")], until: 10 }).piece.name,
      ).toBe("I");
    });
  });

  describe("pause", () => {
    const pausing = (fromMs, toMs) => [...at(fromMs, "pause"), ...at(toMs, "pause")];

    test("stops gravity and the lock delay, which then go on from where they were", () => {
      expect(ysOf({ inputs: pausing(600, 9000) }, [8000, 9399, 9400])).toEqual([20, 20, 19]);
      expectLockAt(9200, { ...ON_FLOOR, inputs: pausing(300, 9000) });
    });

    test("ignores presses, and keeps none for later", () => {
      const inputs = at(0, "pause +left cw drop hold +down pause");
      expect(play({ inputs, until: 900 })).toEqual(play({ until: 900 }));
    });

    test("leaves no button held", () => {
      const inputs = [...at(0, "+left +down pause"), ...at(50, "-left -down pause")];
      expect(play({ queue: "O", inputs, until: 900 }).piece).toMatchObject({ x: 3, y: 19 });
    });
  });
});
