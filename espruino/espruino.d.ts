// What Espruino 2v29 has beyond @types/espruino, which describes 1v95.
declare function digitalWrite(pins: Pin | Pin[], value: number): void;
declare function pinMode(pin: Pin, mode: string): void;
declare function setWatch(
  callback: (event: { state: boolean }) => void,
  pin: Pin,
  options: { repeat: boolean; edge: "both"; debounce: number },
): number;

interface EspruinoStorage {
  readArrayBuffer(name: string): ArrayBuffer | undefined;
  write(name: string, data: Uint8Array): boolean;
}

interface EspruinoWifi {
  stopAP(): void;
  disconnect(): void;
}

declare function setInterval(callback: () => void, ms: number): number;
declare function setTimeout(callback: () => void, ms: number): number;

declare const process: {
  env: { BOARD: string; MODULES: string };
  memory(): { free: number; total: number };
};

declare const global: {
  [pin: `D${number}`]: Pin | undefined;
  NRF?: { sleep(): void };
  // Reached through `global`, so that neither esbuild nor the Web IDE goes looking for a package.
  require(name: "Storage"): EspruinoStorage;
  require(name: "Wifi"): EspruinoWifi;
};
