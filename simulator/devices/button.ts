import { CYCLES_PER_MS } from "../avr/clock.ts";
import type { Core } from "../avr/core.ts";
import type { Noise } from "../avr/noise.ts";
import type { Pin } from "../avr/port.ts";

/** How long a bouncing contact stays open or closed: 20 to 600 µs. */
const BOUNCE_STEP_CYCLES = [0.02 * CYCLES_PER_MS, 0.6 * CYCLES_PER_MS] as const;

/** A push button from a pin to ground. */
export class Button {
  private isPressed = false;
  private isClosed = false;
  private settleCycle = 0;

  constructor(
    readonly pin: Pin,
    private readonly bounceMs: number,
    private readonly clock: Pick<Core, "cycles" | "addClockEvent" | "clearClockEvent">,
    private readonly noise: Noise,
  ) {}

  /** Without its pull-up, the pin of an open button picks up noise. */
  get isHigh(): boolean {
    const isClosed = this.clock.cycles < this.settleCycle ? this.isClosed : this.isPressed;
    return !isClosed && (this.pin.isPulledUp || this.noise.fraction() < 0.5);
  }

  get isShortCircuit(): boolean {
    return this.isPressed && this.pin.isOutput && this.pin.isHigh;
  }

  setPressed(isPressed: boolean): void {
    if (isPressed === this.isPressed) return;
    this.isPressed = isPressed;
    this.isClosed = !isPressed;
    this.settleCycle = this.clock.cycles + Math.round(this.bounceMs * CYCLES_PER_MS);
    this.clock.clearClockEvent(this.bounce);
    this.bounce();
  }

  private readonly bounce = (): void => {
    const cyclesLeft = this.settleCycle - this.clock.cycles;
    this.isClosed = !this.isClosed;
    if (cyclesLeft > 0) {
      this.clock.addClockEvent(this.bounce, Math.min(cyclesLeft, this.noise.between(...BOUNCE_STEP_CYCLES)));
    }
    this.pin.port.checkPinChange();
  };
}
