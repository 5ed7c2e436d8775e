import { DEFAULT_MATRIX, type MatrixSettings } from "./matrix.ts";
import { type Piece, SMALL_PIECES, STANDARD_PIECES } from "./pieces.ts";
import { DEFAULT_TFT, type TftSettings } from "./tft.ts";

export const BOARD_IDS = ["esp32", "uno", "nano"] as const;
export type BoardId = (typeof BOARD_IDS)[number];

export interface Rules {
  width: number;
  height: number;
  /** Milliseconds a row, for each speed from the slowest. */
  fallMs: number[];
  /** Points for clearing one row, two rows and so on. */
  lineScores: number[];
}

export interface ClassicRules extends Rules {
  /** The cleared rows that bring the next speed. */
  linesPerSpeed: number;
  /** Whether the speed counts as a level, which multiplies the score. */
  hasLevels: boolean;
  spawn: "middle" | "random";
  /** A hard drop; one row down, repeating; or fast gravity while held. */
  fourthControl: "drop" | "step" | "hurry";
}

export interface Board {
  id: BoardId;
  pieces: Piece[];
  classic: ClassicRules;
  /** Marathon, Sprint and Ultra. */
  modern?: Rules;
  nextCount: number;
  hasColour: boolean;
  matrix?: MatrixSettings;
  tft?: TftSettings;
}

function steps(count: number, valueAt: (index: number) => number): number[] {
  return Array.from({ length: count }, (_, index) => valueAt(index));
}

const MODERN: Rules = {
  width: 10,
  height: 20,
  fallMs: steps(20, (speed) => Math.round(100_000 * (0.8 - speed * 0.007) ** speed) / 100),
  lineScores: [100, 300, 500, 800],
};

export type Boards = Record<BoardId, Board>;

export const BOARDS: Boards = {
  esp32: {
    id: "esp32",
    pieces: SMALL_PIECES,
    classic: {
      width: 8,
      height: 8,
      fallMs: steps(20, (speed) => 550 - 20 * speed),
      lineScores: [1, 2, 3],
      linesPerSpeed: 1,
      hasLevels: false,
      spawn: "middle",
      fourthControl: "drop",
    },
    nextCount: 0,
    hasColour: false,
    matrix: DEFAULT_MATRIX,
  },
  uno: {
    id: "uno",
    pieces: STANDARD_PIECES,
    classic: {
      width: 14,
      height: 20,
      fallMs: steps(10, (speed) => 500 - 45 * speed),
      lineScores: [100, 300, 500, 800],
      linesPerSpeed: 10,
      hasLevels: true,
      spawn: "middle",
      fourthControl: "step",
    },
    modern: MODERN,
    nextCount: 5,
    hasColour: true,
    tft: DEFAULT_TFT,
  },
  nano: {
    id: "nano",
    pieces: STANDARD_PIECES,
    classic: {
      width: 10,
      height: 18,
      fallMs: [400],
      lineScores: [10, 20, 30, 40],
      linesPerSpeed: 10,
      hasLevels: false,
      spawn: "random",
      fourthControl: "hurry",
    },
    modern: MODERN,
    nextCount: 3,
    hasColour: false,
  },
};
