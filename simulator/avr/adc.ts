import type { Core } from "./core.ts";
import type { Interrupt } from "./interrupt.ts";

const ADC_MAX = 1023;

const ADCL = 0x78;
const ADCSRA = 0x7a;
const ADMUX = 0x7c;
const ADEN = 0x80;
const ADSC = 0x40;
const ADIF = 0x10;
const ADIE = 0x08;
const ADLAR = 0x20;

const BANDGAP_CHANNEL = 14;
const BANDGAP_COUNTS = 225;

/** In ADC clocks. The first conversion after ADEN is set also starts the analogue circuit. */
const FIRST_CONVERSION = { sample: 13.5, total: 25 };
const NORMAL_CONVERSION = { sample: 1.5, total: 13 };

const COMPLETE: Interrupt = {
  address: 0x2a,
  flagRegister: ADCSRA,
  flagMask: ADIF,
  enableRegister: ADCSRA,
  enableMask: ADIE,
};

/** Single conversions against AVCC. The input is sampled when the chip's sample-and-hold closes. */
export class Adc {
  /** The voltage on input 0–7, in counts of AVCC / 1024. */
  sense: (channel: number) => number = () => 0;

  private isWarm = false;
  private channel = 0;
  private result = 0;

  constructor(private readonly core: Core) {
    core.writeHooks[ADCSRA] = (value, old) => {
      core.data[ADCSRA] = (value & ~ADIF) | (old & (ADIF | ADSC));
      core.clearInterruptByFlag(COMPLETE, value);
      core.updateInterruptEnable(COMPLETE, value);
      if (!(value & ADEN)) this.reset();
      else if (value & ~old & ADSC) this.start();
      return true;
    };
  }

  reset(): void {
    this.isWarm = false;
    this.core.data[ADCSRA] &= ~ADSC;
    this.core.clearClockEvent(this.sample);
    this.core.clearClockEvent(this.finish);
  }

  private start(): void {
    const { core } = this;
    const divider = Math.max(2, 1 << (core.data[ADCSRA] & 7));
    const clocks = this.isWarm ? NORMAL_CONVERSION : FIRST_CONVERSION;
    this.isWarm = true;
    this.channel = core.data[ADMUX] & 0x0f;
    core.addClockEvent(this.sample, clocks.sample * divider);
    core.addClockEvent(this.finish, clocks.total * divider);
  }

  private readonly sample = (): void => {
    const internal = this.channel === BANDGAP_CHANNEL ? BANDGAP_COUNTS : 0;
    const counts = this.channel < 8 ? this.sense(this.channel) : internal;
    this.result = Math.min(ADC_MAX, Math.max(0, Math.floor(counts)));
  };

  private readonly finish = (): void => {
    const { core } = this;
    core.dataView.setUint16(ADCL, core.data[ADMUX] & ADLAR ? this.result << 6 : this.result, true);
    core.data[ADCSRA] &= ~ADSC;
    core.setInterruptFlag(COMPLETE);
  };
}
