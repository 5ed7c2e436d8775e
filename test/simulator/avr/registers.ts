const ADDRESSES = {
  PINB: 0x23,
  DDRB: 0x24,
  PORTB: 0x25,
  PINC: 0x26,
  DDRC: 0x27,
  PORTC: 0x28,
  PIND: 0x29,
  DDRD: 0x2a,
  PORTD: 0x2b,
  PCIFR: 0x3b,
  PCMSK0: 0x6b,
  ADCL: 0x78,
  ADCH: 0x79,
  ADCSRA: 0x7a,
  ADMUX: 0x7c,
  TCCR2A: 0xb0,
  TCCR2B: 0xb1,
  OCR2A: 0xb3,
  TWBR: 0xb8,
  TWSR: 0xb9,
  TWDR: 0xbb,
  TWCR: 0xbc,
};

/** Lets a test stand in for the firmware of a sleeping chip: `io.PORTB = 1`. */
export function registersOf(chip) {
  chip.runMs(0.01);
  return new Proxy(ADDRESSES, {
    get: (addresses, name) => chip.core.readData(addresses[name]),
    set(addresses, name, value) {
      chip.core.writeData(addresses[name], value);
      return true;
    },
  });
}

export function analogRead(chip, io, channel) {
  io.ADMUX = 0x40 | channel;
  io.ADCSRA = 0xc4;
  chip.runUntil(() => !(io.ADCSRA & 0x40), 1, 0.01);
  return io.ADCL | (io.ADCH << 8);
}
