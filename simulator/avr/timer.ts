import type { Core } from "./core.ts";
import type { Interrupt } from "./interrupt.ts";
import type { Pin } from "./port.ts";
import { Counting, type TimerConfig, type WaveformMode } from "./timer-config.ts";

/** The COM bits. */
enum Output {
  Off,
  Toggle,
  Clear,
  Set,
}

interface CompareUnit {
  readonly OCR: number;
  readonly interrupt: Interrupt;
  readonly pin: Pin;
  /** OCRx as the comparator sees it: PWM modes take over a new value only once a period. */
  value: number;
  output: Output;
  high: boolean;
}

/**
 * Timer 0, 1 or 2. avr8js's timer takes a clock event for every count, which would set the pace of a
 * sleeping chip; this one takes an event only where the count meets a compare value or an end.
 */
export class Timer {
  private count = 0;
  private countCycle = 0;
  private countingDown = false;
  private divider = 0;
  private mode: WaveformMode;
  /** TEMP, through which the high byte of a 16-bit register passes. */
  private highByte = 0;
  private readonly overflow: Interrupt;
  private readonly units: CompareUnit[];

  constructor(
    private readonly core: Core,
    private readonly config: TimerConfig,
    pins: readonly Pin[],
  ) {
    const interrupt = (address: number, mask: number): Interrupt => ({
      address,
      flagRegister: config.TIFR,
      flagMask: mask,
      enableRegister: config.TIMSK,
      enableMask: mask,
    });
    this.mode = config.modes[0];
    this.overflow = interrupt(config.overflowVector, 1);
    this.units = config.compares.map(({ OCR, vector, pin }, index) => ({
      OCR,
      interrupt: interrupt(vector, 2 << index),
      pin: pins[pin],
      value: 0,
      output: Output.Off,
      high: false,
    }));
    this.hookCounter();
    this.hookSettings();
    this.hookInterrupts();
  }

  reset(): void {
    this.count = 0;
    for (const unit of this.units) unit.high = false;
    this.applySettings();
  }

  private get isWide(): boolean {
    return this.config.max > 0xff;
  }

  private get top(): number {
    const top = this.mode[1];
    if (top === "OCRA") return this.units[0].value;
    return top === "ICR" ? this.register(this.config.ICR as number) : top;
  }

  private register(address: number): number {
    return this.isWide ? this.core.dataView.getUint16(address, true) : this.core.data[address];
  }

  private hookWrite(address: number, apply: (value: number) => void): void {
    this.core.writeHooks[address] = (value) => {
      this.catchUp();
      apply(value);
      this.applySettings();
      this.core.clearClockEvent(this.onEvent);
      this.schedule();
      return true;
    };
  }

  private hookHighByte(address: number): void {
    if (!this.isWide) return;
    this.core.writeHooks[address + 1] = (value) => {
      this.highByte = value;
      return true;
    };
  }

  private hookCounter(): void {
    const { TCNT } = this.config;
    this.core.readHooks[TCNT] = () => {
      this.catchUp();
      this.highByte = this.count >> 8;
      return this.count & 0xff;
    };
    if (this.isWide) this.core.readHooks[TCNT + 1] = () => this.highByte;
    this.hookHighByte(TCNT);
    this.hookWrite(TCNT, (value) => (this.count = (this.highByte << 8) | value));
  }

  private hookSettings(): void {
    const { data } = this.core;
    const { TCCRA, TCCRB, ICR, compares } = this.config;
    for (const address of [TCCRA, TCCRB]) this.hookWrite(address, (value) => (data[address] = value));
    for (const address of [...compares.map(({ OCR }) => OCR), ...(ICR ? [ICR] : [])]) {
      this.hookHighByte(address);
      this.hookWrite(address, (value) => {
        data[address] = value;
        if (this.isWide) data[address + 1] = this.highByte;
      });
    }
  }

  private hookInterrupts(): void {
    const { core, config } = this;
    const interrupts = [this.overflow, ...this.units.map((unit) => unit.interrupt)];
    core.writeHooks[config.TIMSK] = (value) => {
      for (const interrupt of interrupts) core.updateInterruptEnable(interrupt, value);
    };
    core.writeHooks[config.TIFR] = (value, _old, _address, mask) => {
      for (const interrupt of interrupts) core.clearInterruptByFlag(interrupt, value & mask);
      return true;
    };
  }

  private applySettings(): void {
    const { data, cycles } = this.core;
    const { TCCRA, TCCRB, modes, dividers } = this.config;
    this.mode = modes[(((data[TCCRB] & 0x18) >> 1) | (data[TCCRA] & 3)) % modes.length];
    this.divider = dividers[data[TCCRB] & 7];
    // The prescaler runs freely, so counts fall on multiples of the divider.
    if (this.divider) this.countCycle = cycles - (cycles % this.divider);
    if (this.mode[0] !== Counting.DualSlope) this.countingDown = false;
    if (this.mode[0] === Counting.Plain) this.loadCompareValues();
    this.units.forEach((unit, index) => {
      const output = (data[TCCRA] >> (6 - 2 * index)) & 3;
      if (output === unit.output) return;
      unit.output = output;
      unit.pin.port.override(unit.pin.mask, output === Output.Off ? undefined : unit.high, cycles);
    });
  }

  private loadCompareValues(): void {
    for (const unit of this.units) unit.value = this.register(unit.OCR);
  }

  /** How many counts can pass before one that may set a flag, move a pin or turn the counter. */
  private quietCounts(): number {
    const { count, countingDown, top } = this;
    let quiet = countingDown ? count : (count <= top ? top : this.config.max) - count;
    for (const { value } of this.units) {
      const distance = countingDown ? count - value : value - count;
      if (distance >= 0 && distance < quiet) quiet = distance;
    }
    return quiet;
  }

  private readonly onEvent = (): void => {
    this.catchUp();
    this.schedule();
  };

  private schedule(): void {
    if (!this.divider) return;
    const dueCycle = this.countCycle + (this.quietCounts() + 1) * this.divider;
    this.core.addClockEvent(this.onEvent, dueCycle - this.core.cycles);
  }

  private catchUp(): void {
    if (!this.divider) return;
    let counts = Math.floor((this.core.cycles - this.countCycle) / this.divider);
    while (counts > 0) {
      const quiet = Math.min(counts, this.quietCounts());
      this.count += this.countingDown ? -quiet : quiet;
      this.countCycle += quiet * this.divider;
      if (quiet === counts) return;
      this.countCycle += this.divider;
      this.countOnce();
      counts -= quiet + 1;
    }
  }

  private countOnce(): void {
    const { count, top } = this;
    const counting = this.mode[0];
    for (const unit of this.units) if (unit.value === count) this.match(unit);
    if (counting === Counting.DualSlope) {
      this.countOnSlope(top);
    } else if (count !== top && count !== this.config.max) {
      this.count++;
    } else {
      this.count = 0;
      if (counting === Counting.FastPwm) this.startPwmPeriod();
      if (counting === Counting.FastPwm || count === this.config.max)
        this.core.setInterruptFlag(this.overflow);
    }
  }

  private countOnSlope(top: number): void {
    if (this.countingDown && this.count === 0) {
      this.countingDown = false;
      this.core.setInterruptFlag(this.overflow);
    } else if (!this.countingDown && this.count === top) {
      this.countingDown = true;
      this.loadCompareValues();
    }
    this.count = Math.max(0, this.count + (this.countingDown ? -1 : 1)) & this.config.max;
  }

  private startPwmPeriod(): void {
    this.loadCompareValues();
    for (const unit of this.units)
      if (unit.output >= Output.Clear) this.drive(unit, unit.output === Output.Clear);
  }

  private match(unit: CompareUnit): void {
    this.core.setInterruptFlag(unit.interrupt);
    if (unit.output === Output.Toggle) this.drive(unit, !unit.high);
    else if (unit.output !== Output.Off) this.drive(unit, (unit.output === Output.Set) !== this.countingDown);
  }

  private drive(unit: CompareUnit, high: boolean): void {
    unit.high = high;
    unit.pin.port.override(unit.pin.mask, high, this.countCycle);
  }
}
