export interface BusTiming {
  /** From one write strobe to the next. */
  writeCycleNs: number;
  writeHighNs: number;
  readCycleNs: number;
  /** From RD falling until a register's value is on the bus. */
  readAccessNs: number;
  resetLowMs: number;
  /** From the end of the reset pulse to the first access. */
  resetWaitMs: number;
}

interface CommonConfig {
  name: string;
  timing: BusTiming;
  /** How the glass is bonded, against the usual way: MCUFRIEND_kbv's INVERT_SS and INVERT_GS. */
  sourcesReversed?: boolean;
  gatesReversed?: boolean;
  /** The shield's buffers work one way only, so reads find the bus floating or held low. */
  unreadable?: "floating" | "low";
}

export interface MipiConfig extends CommonConfig {
  family: "mipi";
  /** Decides what the commands from B0h up mean. */
  maker: "ilitek" | "sitronix";
  /** By command: the bytes that follow the dummy byte. */
  replies: Readonly<Record<number, readonly number[]>>;
}

export interface Ili9320Config extends CommonConfig {
  family: "ili9320";
  id: number;
  /** Bits that must be set in R10h and R12h for power, and in R07h for a picture. */
  needs: { R10: number; R12: number; R07: number };
}

export interface Hx8347Config extends CommonConfig {
  family: "hx8347";
  id: number;
}

export type PanelConfig = MipiConfig | Ili9320Config | Hx8347Config;

const MIPI_TIMING: BusTiming = {
  writeCycleNs: 66,
  writeHighNs: 15,
  readCycleNs: 160,
  readAccessNs: 40,
  resetLowMs: 0.01,
  resetWaitMs: 5,
};
const HX8347_TIMING: BusTiming = { ...MIPI_TIMING, readAccessNs: 100 };
const ILI9320_TIMING: BusTiming = {
  writeCycleNs: 100,
  writeHighNs: 50,
  readCycleNs: 300,
  readAccessNs: 100,
  resetLowMs: 1,
  resetWaitMs: 10,
};

function ilitek(name: string, id: number): MipiConfig {
  const replies = { 0xd3: [0, id >> 8, id & 0xff] };
  return { family: "mipi", maker: "ilitek", name, timing: MIPI_TIMING, replies };
}

function ili9320(name: string, id: number, differences: Partial<Ili9320Config> = {}): Ili9320Config {
  const needs = { R10: 0x1080, R12: 0x0010, R07: 0x0133 };
  return { family: "ili9320", name, id, timing: ILI9320_TIMING, needs, ...differences };
}

function hx8347(name: string, id: number, differences: Partial<Hx8347Config> = {}): Hx8347Config {
  return { family: "hx8347", name, id, timing: HX8347_TIMING, ...differences };
}

const ILI9325_TRAITS: Partial<Ili9320Config> = {
  gatesReversed: true,
  needs: { R10: 0x1080, R12: 0, R07: 0x0133 },
  timing: { ...ILI9320_TIMING, resetWaitMs: 50 },
};

/** Keyed by the ID that MCUFRIEND_kbv reports. */
export const PANELS = {
  "9341": ilitek("ILI9341", 0x9341),
  "9340": ilitek("ILI9340", 0x9340),
  "9338": ilitek("ILI9338", 0x9338),
  "7789": {
    family: "mipi",
    maker: "sitronix",
    name: "ST7789V",
    timing: MIPI_TIMING,
    replies: { 0x04: [0x85, 0x85, 0x52], 0xda: [0x85], 0xdb: [0x85], 0xdc: [0x52] },
  },
  "5408": ili9320("SPFD5408", 0x5408, {
    timing: { ...ILI9320_TIMING, writeCycleNs: 125, writeHighNs: 70, readCycleNs: 450, readAccessNs: 150 },
  }),
  "9320": ili9320("ILI9320", 0x9320),
  "9325": ili9320("ILI9325", 0x9325, ILI9325_TRAITS),
  "9328": ili9320("ILI9328", 0x9328, ILI9325_TRAITS),
  "7783": ili9320("ST7781", 0x7783, { ...ILI9325_TRAITS, timing: ILI9320_TIMING }),
  "4535": ili9320("LGDP4535", 0x4535, { needs: { R10: 0, R12: 0x0010, R07: 0x0133 } }),
  B505: ili9320("R61505V", 0xb505, { needs: { R10: 0, R12: 0x0030, R07: 0x0100 } }),
  "4747": hx8347("HX8347-D", 0x47, { sourcesReversed: true }),
  "7575": hx8347("HX8347-G", 0x75),
  "9595": hx8347("HX8347-I", 0x95, { timing: { ...HX8347_TIMING, writeCycleNs: 100 } }),
  D3D3: { ...ilitek("ILI9341", 0x9341), unreadable: "floating" },
  "0000": { ...ilitek("ILI9341", 0x9341), unreadable: "low" },
} as const satisfies Record<string, PanelConfig>;

export type PanelId = keyof typeof PANELS;

export const PANEL_IDS = Object.keys(PANELS) as PanelId[];
