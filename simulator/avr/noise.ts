/** Seeded random numbers (a Weyl sequence through MurmurHash3's finaliser), so that every run repeats. */
export class Noise {
  constructor(private state: number) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** A whole number; both ends can come up. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  fill(memory: Uint8Array | Uint16Array): void {
    for (let index = 0; index < memory.length; index++) memory[index] = this.between(0, 0xffff);
  }

  /** A stream of its own, so that one device's draws do not shift another's. */
  fork(): Noise {
    return new Noise(this.between(0, 0xffffffff));
  }
}
