import { A0, type ChipOptions } from "./avr/atmega328.ts";
import { Board } from "./avr/board.ts";
import type { Port } from "./avr/port.ts";
import { type PanelId, PANELS } from "./devices/tft/panels.ts";
import { Tft } from "./devices/tft/tft.ts";
import { defaultTouchConfig, type TouchConfig, TouchPanel } from "./devices/touch-panel.ts";

export interface UnoOptions extends ChipOptions {
  tft?: PanelId;
  touch?: Partial<TouchConfig>;
}

/** The data lines on each port. Each has the same bit number there as on the bus. */
const DATA_ON_B = 0x03;
const DATA_ON_D = 0xfc;

/** An Arduino Uno under a 2.4" touch TFT shield. */
export class UnoBoard extends Board {
  readonly tft: Tft;
  readonly touch: TouchPanel;

  constructor(hex: string, options: UnoOptions = {}) {
    super(hex, options);
    const { core, portB, portC, portD, pins, noise, adc } = this.chip;
    const dataLines = {
      levels: () => (portB.levels & DATA_ON_B) | (portD.levels & DATA_ON_D),
      outputs: () => (portB.outputs & DATA_ON_B) | (portD.outputs & DATA_ON_D),
    };
    this.tft = new Tft(PANELS[options.tft ?? "9341"], dataLines, core, noise.fork(), this.log);
    this.touch = new TouchPanel({ ...defaultTouchConfig, ...options.touch }, pins, core, noise.fork());

    const { bus } = this.tft;
    // A0–A4 carry RD, WR, RS, CS and RESET, in the order of the bus's own bits.
    portC.onChange = (cycle) => bus.setControl(portC.levels, portC.outputs | portC.pullUps, cycle);
    portB.onChange = portD.onChange = () => bus.checkContention();
    this.wireInputs(portB, DATA_ON_B);
    this.wireInputs(portC, 0);
    this.wireInputs(portD, DATA_ON_D);
    adc.sense = (channel) => this.analogCounts(channel);
  }

  private wireInputs(port: Port, dataMask: number): void {
    const { touch } = this;
    const { bus } = this.tft;
    const terminals = touch.terminals.filter((pin) => pin.port === port);
    const terminalMask = terminals.reduce((mask, pin) => mask | pin.mask, 0);
    port.onRead = () => {
      if (terminalMask & ~port.outputs && !bus.isDriving) touch.onSample?.(this.cycles);
    };
    port.sense = () => {
      let { levels } = port;
      for (const pin of terminals) {
        if (!pin.isOutput) levels = touch.isHigh(pin) ? levels | pin.mask : levels & ~pin.mask;
      }
      return dataMask && bus.isDriving ? (levels & ~dataMask) | (bus.sample(this.cycles) & dataMask) : levels;
    };
  }

  private analogCounts(channel: number): number {
    const { chip, touch } = this;
    const pin = chip.pins[A0 + channel];
    if (!touch.terminals.includes(pin)) return chip.unconnectedCounts(channel);
    touch.onSample?.(this.cycles);
    return touch.analogCounts(pin) ?? chip.unconnectedCounts(channel);
  }
}
