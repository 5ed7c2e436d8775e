import { CYCLES_PER_MS } from "../../avr/clock.ts";
import type { ControllerParts } from "./controller.ts";

/** The start-up order of the register-driven families: supplies first, a wait, then the display. */
export class PowerUp {
  private poweredCycle = Infinity;
  private wasOn = false;
  private startedProperly = false;

  constructor(
    private readonly parts: ControllerParts,
    private readonly settleMs: number,
  ) {}

  /** Takes what the registers now say, and returns whether there is a picture. */
  update(isPowered: boolean, isOn: boolean): boolean {
    const { cycles } = this.parts.clock;
    this.poweredCycle = isPowered ? Math.min(this.poweredCycle, cycles) : Infinity;
    if (isOn && !this.wasOn) {
      this.startedProperly = cycles - this.poweredCycle >= this.settleMs * CYCLES_PER_MS;
      if (!this.startedProperly) {
        this.parts.report(
          `the display was switched on before its supplies had been up for ${this.settleMs} ms`,
        );
      }
    }
    this.wasOn = isOn;
    return isPowered && isOn && this.startedProperly;
  }
}
