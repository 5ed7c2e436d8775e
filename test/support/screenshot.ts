import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import type { Display } from "../../simulator/devices/display.ts";

/** Saves what a display shows as a PNG, with each pixel a square of `scale` a side. */
export function saveScreenshot(display: Display, file: string, scale = 1): void {
  const png = new PNG({ width: display.width * scale, height: display.height * scale });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      png.data.writeUInt32BE(display.pixelAt(x / scale, y / scale) * 0x100 + 0xff, (y * png.width + x) * 4);
    }
  }
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, PNG.sync.write(png));
}
