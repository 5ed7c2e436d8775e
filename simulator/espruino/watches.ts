import type { Timer, Timers } from "./timers.ts";

export interface WatchOptions {
  repeat?: boolean;
  edge?: "rising" | "falling" | "both" | number;
  debounce?: number;
}

/** Told the pin's new level, and when it came. */
export type WatchListener = (isHigh: boolean, timeMs: number) => void;

interface Watch extends WatchOptions {
  gpio: number;
  listener: WatchListener;
  wasHigh: boolean;
  settling?: { id: number; timer: Timer; isHigh: boolean };
}

function wantsEdge({ edge = 0 }: Watch, isHigh: boolean): boolean {
  const direction = typeof edge === "number" ? edge : { rising: 1, falling: -1, both: 0 }[edge];
  return direction === 0 || direction > 0 === isHigh;
}

/** `setWatch`. A debounced watch reports a level once the pin has kept it for the whole debounce time. */
export class Watches {
  private readonly watches = new Map<number, Watch>();
  private lastId = 0;

  constructor(private readonly timers: Timers) {}

  get count(): number {
    return this.watches.size;
  }

  add(gpio: number, isHigh: boolean, listener: WatchListener, options: WatchOptions): number {
    this.watches.set(++this.lastId, { ...options, gpio, listener, wasHigh: isHigh });
    return this.lastId;
  }

  clear(id?: number): void {
    if (id === undefined) this.watches.clear();
    else this.watches.delete(id);
  }

  /** The interrupt stamped the edge with `timeMs`; the loop may get to it later. */
  takeEdge(gpio: number, isHigh: boolean, timeMs: number): void {
    for (const [id, watch] of this.watches) {
      if (watch.gpio !== gpio) continue;
      if (watch.debounce) this.debounce(id, watch, watch.debounce, isHigh, timeMs);
      else this.notify(id, watch, isHigh, timeMs);
    }
  }

  private debounce(id: number, watch: Watch, quietMs: number, isHigh: boolean, timeMs: number): void {
    const { settling } = watch;
    if (settling && timeMs > settling.timer.dueMs && isHigh !== watch.wasHigh) {
      // The timeout was due while code ran, so Espruino reports at once.
      this.timers.clear(settling.id);
      watch.settling = undefined;
      this.notify(id, watch, isHigh, settling.timer.dueMs - quietMs);
    } else if (settling) {
      // Espruino loses a tap that begins and ends within one stall in just this way.
      settling.timer.dueMs = timeMs + quietMs;
      settling.isHigh = isHigh;
    } else if (isHigh !== watch.wasHigh) {
      const fire = (): void => {
        watch.settling = undefined;
        if (started.isHigh !== watch.wasHigh) this.notify(id, watch, started.isHigh, timer.dueMs - quietMs);
      };
      const timer = { dueMs: timeMs + quietMs, isInternal: true, fire };
      const started = { id: this.timers.add(timer), timer, isHigh };
      watch.settling = started;
    }
  }

  private notify(id: number, watch: Watch, isHigh: boolean, timeMs: number): void {
    watch.wasHigh = isHigh;
    if (!this.watches.has(id) || !wantsEdge(watch, isHigh)) return;
    if (!watch.repeat) this.watches.delete(id);
    watch.listener(isHigh, timeMs);
  }
}
