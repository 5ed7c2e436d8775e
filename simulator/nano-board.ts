import { A0, type ChipOptions } from "./avr/atmega328.ts";
import { Board } from "./avr/board.ts";
import { Button } from "./devices/button.ts";
import { Buzzer } from "./devices/buzzer.ts";
import { defaultOledConfig, Oled, type OledConfig } from "./devices/oled/oled.ts";

/** All four are on port B. */
export const BUTTON_PINS = { left: 11, right: 9, rotate: 12, down: 10 } as const;
export type ButtonName = keyof typeof BUTTON_PINS;

const BUZZER_PIN = 3;
const SDA_PIN = A0 + 4;
const SCL_PIN = A0 + 5;

export interface NanoOptions extends ChipOptions {
  oled?: Partial<OledConfig>;
  /** How long a button's contact chatters after each press and release. */
  bounceMs?: number;
}

/** An Arduino Nano with an I²C OLED, four buttons and a buzzer. */
export class NanoBoard extends Board {
  readonly oled: Oled;
  readonly buzzer: Buzzer;
  /** The firmware has read the buttons' port. */
  onButtonsRead: ((cycle: number) => void) | undefined;

  private readonly buttons: Record<ButtonName, Button>;

  constructor(hex: string, options: NanoOptions = {}) {
    super(hex, options);
    const { core, pins, noise, twi } = this.chip;
    this.oled = new Oled({ ...defaultOledConfig, ...options.oled }, core, noise.fork(), this.log);
    twi.device = this.oled;
    this.wireBusLevels();

    const button = (name: ButtonName): Button =>
      new Button(pins[BUTTON_PINS[name]], options.bounceMs ?? 0, core, noise.fork());
    this.buttons = {
      left: button("left"),
      right: button("right"),
      rotate: button("rotate"),
      down: button("down"),
    };
    this.wireButtons();

    this.buzzer = new Buzzer(core);
    const buzzerPin = pins[BUZZER_PIN];
    buzzerPin.port.onChange = (cycle) => this.buzzer.setLevel(buzzerPin.isOutput && buzzerPin.isHigh, cycle);
  }

  /** While true, SDA is held low and the TWI never finishes what it begins. */
  get busStuck(): boolean {
    return this.chip.twi.stuck;
  }

  set busStuck(isStuck: boolean) {
    this.chip.twi.stuck = isStuck;
  }

  press(name: ButtonName): void {
    this.buttons[name].setPressed(true);
    this.checkShortCircuits();
  }

  release(name: ButtonName): void {
    this.buttons[name].setPressed(false);
  }

  /** What PINC shows of the bus, for firmware that looks before it starts the TWI. */
  private wireBusLevels(): void {
    const { portC, pins } = this.chip;
    const sda = pins[SDA_PIN].mask;
    const scl = pins[SCL_PIN].mask;
    portC.sense = () => {
      const levels = this.oled.isPluggedIn ? portC.levels | sda | scl : portC.levels;
      return this.busStuck ? levels & ~sda : levels;
    };
  }

  private wireButtons(): void {
    const { portB } = this.chip;
    const buttons = Object.values(this.buttons);
    portB.onRead = () => this.onButtonsRead?.(this.cycles);
    portB.onChange = () => this.checkShortCircuits();
    portB.sense = () =>
      buttons.reduce(
        (levels, { isHigh, pin }) => (isHigh ? levels | pin.mask : levels & ~pin.mask),
        portB.levels,
      );
  }

  private checkShortCircuits(): void {
    for (const [name, button] of Object.entries(this.buttons)) {
      if (button.isShortCircuit) this.log.report(`the ${name} button shorts a pin that is driven high`);
    }
  }
}
