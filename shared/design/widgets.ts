import { Align, Control, Kind, type Screen, type Setting } from "../console/vocabulary.ts";
import type { Rules } from "./boards.ts";
import { shapeOf } from "./drawing.ts";
import type { Piece } from "./pieces.ts";

export type Box = [x: number, y: number, width: number, height: number];

export interface Widget {
  kind: Kind;
  box: Box;
  /** May name values, as in `LEVEL {level}`. */
  text: string;
  /** Pixels a side, for one dot of a glyph or one cell of a preview. */
  scale: number;
  align: Align;
  /** `#rrggbb`, on a display that has colours. */
  ink: string;
  control: number;
  /** Which setting, rank or preview. */
  slot: number;
}

export interface FieldPlace {
  /** The top-left pixel of the top-left cell. */
  x: number;
  y: number;
  /** From one cell to the next; a cell is one pixel less. */
  pitch: number;
}

export interface Layout {
  screens: Partial<Record<Screen, Widget[]>>;
  classicField: FieldPlace;
  modernField: FieldPlace;
  /** What `{status}` shows in each mode while there is nothing to call out. */
  statusTexts: string[];
}

export function widget(kind: Kind, box: Box, options: Partial<Widget> = {}): Widget {
  return {
    kind,
    box,
    text: "",
    scale: 1,
    align: Align.Centre,
    ink: "#ffffff",
    control: Control.None,
    slot: 0,
    ...options,
  };
}

export function opens(screen: Screen): number {
  return Control.Open + screen;
}

export function steps(setting: Setting): Partial<Widget> {
  return { control: Control.Step + setting, slot: setting };
}

/** As large as fits, centred, on the area's floor. */
export function placeField(
  { width, height }: Rules,
  [x, y, areaWidth, areaHeight]: Box,
  largestPitch: number,
): FieldPlace {
  const pitch = Math.floor(Math.min(largestPitch, areaWidth / width, areaHeight / height));
  return { x: x + ((areaWidth - pitch * width) >> 1), y: y + areaHeight - pitch * height, pitch };
}

/** The columns and rows that hold any piece as it spawns. */
export function previewCells(pieces: Piece[]): [columns: number, rows: number] {
  const shapes = pieces.map((piece) => shapeOf(piece.states[0]));
  return [
    Math.max(...shapes.map((shape) => shape.width)),
    Math.max(...shapes.map((shape) => shape.rows.length)),
  ];
}

/** The largest cell size at which every piece fits the box. */
export function previewScale(pieces: Piece[], [, , width, height]: Box, largest: number): number {
  const [columns, rows] = previewCells(pieces);
  return Math.floor(Math.min(largest, width / columns, height / rows));
}
