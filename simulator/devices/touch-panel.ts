import { A0 } from "../avr/atmega328.ts";
import { type Clock, CYCLES_PER_MS } from "../avr/clock.ts";
import type { Noise } from "../avr/noise.ts";
import type { Pin } from "../avr/port.ts";
import { COLUMNS, ROWS } from "./tft/glass.ts";

/** The Arduino pins of XP, XM, YP and YM, named after the pairs that the plates join. */
export const TOUCH_WIRINGS = {
  "6-A2 7-A1": [6, A0 + 2, A0 + 1, 7],
  "8-A2 9-A3": [8, A0 + 2, A0 + 3, 9],
  "8-A3 9-A2": [8, A0 + 3, A0 + 2, 9],
} as const;

export interface TouchConfig {
  wiring: keyof typeof TOUCH_WIRINGS;
  /** The X plate runs down the screen instead of across. */
  swapAxes: boolean;
  /** Along the screen's own axes. */
  mirrorX: boolean;
  mirrorY: boolean;
  /** Each ADC reading is off by up to this much, either way. */
  noiseCounts: number;
  /** For this long after landing and after lift-off, contact comes and goes at random places. */
  wildMs: number;
  xPlateOhms: number;
  yPlateOhms: number;
  contactOhms: number;
}

export const defaultTouchConfig: TouchConfig = {
  wiring: "6-A2 7-A1",
  swapAxes: false,
  mirrorX: false,
  mirrorY: false,
  noiseCounts: 0,
  wildMs: 0,
  xPlateOhms: 300,
  yPlateOhms: 500,
  contactOhms: 500,
};

const SUPPLY_COUNTS = 1024;
const DRIVER_OHMS = 25;
const PULL_UP_OHMS = 35_000;

/** ADC readings at the screen's edges, with XP or YP high: left to right, and top to bottom. */
const X_SPAN_COUNTS = [116, 887] as const;
const Y_SPAN_COUNTS = [81, 884] as const;

const WILD_OPEN_SHARE = 0.25;
const WILD_OHMS_FACTOR = 4;

/** Where the plates meet, from 0 to 1 over the screen along each plate. */
interface Contact {
  x: number;
  y: number;
  ohms: number;
}

/** A Thévenin source. Voltages are in ADC counts; nothing attached is infinite ohms. */
interface Source {
  counts: number;
  ohms: number;
}

function sourceOf(pin: Pin, seriesOhms: number): Source {
  const ohms = pin.isOutput ? DRIVER_OHMS : pin.isPulledUp ? PULL_UP_OHMS : Infinity;
  return { counts: pin.isHigh ? SUPPLY_COUNTS : 0, ohms: ohms + seriesOhms };
}

function inParallel(a: Source, b: Source): Source {
  const siemens = 1 / a.ohms + 1 / b.ohms;
  return { counts: siemens && (a.counts / a.ohms + b.counts / b.ohms) / siemens, ohms: 1 / siemens };
}

/** The two stretches of a plate, from the contact to its plus and its minus terminal. */
function splitPlate(plateOhms: number, [low, high]: readonly [number, number], position: number): number[] {
  const share = (low + (high - low) * position + 0.5) / SUPPLY_COUNTS;
  const toMinus = share * (plateOhms + 2 * DRIVER_OHMS) - DRIVER_OHMS;
  return [plateOhms - toMinus, toMinus];
}

/** A four-wire resistive panel: two plates, which a finger joins at one point. */
export class TouchPanel {
  /** The firmware has looked at a plate, through the ADC or PINx. */
  onSample: ((cycle: number) => void) | undefined;
  /** XP, XM, YP and YM. */
  readonly terminals: readonly Pin[];

  private finger: Contact | undefined;
  private wildUntilCycle = 0;

  constructor(
    private readonly config: TouchConfig,
    pins: readonly Pin[],
    private readonly clock: Clock,
    private readonly noise: Noise,
  ) {
    this.terminals = TOUCH_WIRINGS[config.wiring].map((pin) => pins[pin]);
  }

  /** Lands on a pixel of the screen, or slides there. */
  press(x: number, y: number): void {
    const { swapAxes, mirrorX, mirrorY, contactOhms } = this.config;
    const across = mirrorX ? 1 - x / (COLUMNS - 1) : x / (COLUMNS - 1);
    const down = mirrorY ? 1 - y / (ROWS - 1) : y / (ROWS - 1);
    this.setFinger({ x: swapAxes ? down : across, y: swapAxes ? across : down, ohms: contactOhms });
  }

  release(): void {
    this.setFinger(undefined);
  }

  /** What the ADC finds on a terminal, or `undefined` if it floats. */
  analogCounts(terminal: Pin): number | undefined {
    const { noiseCounts } = this.config;
    const counts = this.countsAt(terminal);
    return counts === undefined ? undefined : counts + this.noise.between(-noiseCounts, noiseCounts);
  }

  /** What PINx finds on a terminal. */
  isHigh(terminal: Pin): boolean {
    const counts = this.countsAt(terminal);
    return counts === undefined ? terminal.isHigh : counts >= SUPPLY_COUNTS / 2;
  }

  private setFinger(finger: Contact | undefined): void {
    if (!finger !== !this.finger)
      this.wildUntilCycle = this.clock.cycles + this.config.wildMs * CYCLES_PER_MS;
    this.finger = finger;
    for (const { port } of this.terminals) port.checkPinChange();
  }

  private contact(): Contact | undefined {
    const { noise } = this;
    if (this.clock.cycles >= this.wildUntilCycle) return this.finger;
    if (noise.fraction() < WILD_OPEN_SHARE) return undefined;
    const ohms = this.config.contactOhms * WILD_OHMS_FACTOR ** noise.fraction();
    return { x: noise.fraction(), y: noise.fraction(), ohms };
  }

  private countsAt(terminal: Pin): number | undefined {
    const { x, y, ohms } = this.contact() ?? { x: 0.5, y: 0.5, ohms: Infinity };
    const stretchOhms = [
      ...splitPlate(this.config.xPlateOhms, X_SPAN_COUNTS, x),
      ...splitPlate(this.config.yPlateOhms, Y_SPAN_COUNTS, y),
    ];
    const arms = this.terminals.map((pin, index) => sourceOf(pin, stretchOhms[index]));
    const own = this.terminals.indexOf(terminal);

    // Fold the network up from the far plate, through the contact, to this terminal.
    const farPlate = inParallel(arms[own ^ 2], arms[own ^ 3]);
    const atContact = inParallel(arms[own ^ 1], { counts: farPlate.counts, ohms: farPlate.ohms + ohms });
    const atTerminal = inParallel(sourceOf(terminal, 0), {
      counts: atContact.counts,
      ohms: atContact.ohms + stretchOhms[own],
    });
    return atTerminal.ohms === Infinity ? undefined : atTerminal.counts;
  }
}
