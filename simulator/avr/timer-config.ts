export enum Counting {
  /** Normal and CTC modes. */
  Plain,
  FastPwm,
  /** Up, then down: the phase-correct PWM modes. */
  DualSlope,
}

export type WaveformMode = readonly [counting: Counting, top: number | "OCRA" | "ICR"];

export interface CompareConfig {
  OCR: number;
  vector: number;
  /** The Arduino number of the compare output. */
  pin: number;
}

export interface TimerConfig {
  max: number;
  TCCRA: number;
  TCCRB: number;
  TCNT: number;
  TIFR: number;
  TIMSK: number;
  ICR?: number;
  overflowVector: number;
  compares: readonly [CompareConfig, CompareConfig];
  /** By the CS bits; 0 stops the timer. */
  dividers: readonly number[];
  /** By the WGM bits. */
  modes: readonly WaveformMode[];
}

const { Plain, FastPwm, DualSlope } = Counting;

const MODES_8_BIT: WaveformMode[] = [
  [Plain, 0xff],
  [DualSlope, 0xff],
  [Plain, "OCRA"],
  [FastPwm, 0xff],
  [Plain, 0xff],
  [DualSlope, "OCRA"],
  [Plain, 0xff],
  [FastPwm, "OCRA"],
];

const MODES_16_BIT: WaveformMode[] = [
  [Plain, 0xffff],
  [DualSlope, 0xff],
  [DualSlope, 0x1ff],
  [DualSlope, 0x3ff],
  [Plain, "OCRA"],
  [FastPwm, 0xff],
  [FastPwm, 0x1ff],
  [FastPwm, 0x3ff],
  [DualSlope, "ICR"],
  [DualSlope, "OCRA"],
  [DualSlope, "ICR"],
  [DualSlope, "OCRA"],
  [Plain, "ICR"],
  [Plain, 0xffff],
  [FastPwm, "ICR"],
  [FastPwm, "OCRA"],
];

export const timer0Config: TimerConfig = {
  max: 0xff,
  TCCRA: 0x44,
  TCCRB: 0x45,
  TCNT: 0x46,
  TIFR: 0x35,
  TIMSK: 0x6e,
  overflowVector: 0x20,
  compares: [
    { OCR: 0x47, vector: 0x1c, pin: 6 },
    { OCR: 0x48, vector: 0x1e, pin: 5 },
  ],
  dividers: [0, 1, 8, 64, 256, 1024, 0, 0],
  modes: MODES_8_BIT,
};

export const timer1Config: TimerConfig = {
  max: 0xffff,
  TCCRA: 0x80,
  TCCRB: 0x81,
  TCNT: 0x84,
  TIFR: 0x36,
  TIMSK: 0x6f,
  ICR: 0x86,
  overflowVector: 0x1a,
  compares: [
    { OCR: 0x88, vector: 0x16, pin: 9 },
    { OCR: 0x8a, vector: 0x18, pin: 10 },
  ],
  dividers: timer0Config.dividers,
  modes: MODES_16_BIT,
};

export const timer2Config: TimerConfig = {
  max: 0xff,
  TCCRA: 0xb0,
  TCCRB: 0xb1,
  TCNT: 0xb2,
  TIFR: 0x37,
  TIMSK: 0x70,
  overflowVector: 0x12,
  compares: [
    { OCR: 0xb3, vector: 0x0e, pin: 11 },
    { OCR: 0xb4, vector: 0x10, pin: 3 },
  ],
  dividers: [0, 1, 8, 32, 64, 128, 256, 1024],
  modes: MODES_8_BIT,
};
