#include "block.h"

#include "bus.h"
#include "flash.h"
#include "tft.h"

void drawBlock(uint8_t x, uint16_t y, uint8_t pitch, uint8_t tile) {
  const uint8_t size = pitch - 1;
  const uint16_t faceColour = entry(core::TILE_FACE, tile);
  const uint16_t lightColour = entry(core::TILE_LIGHT, tile);
  if (lightColour == faceColour || size < 4) return tft::fill(x, y, size, size, faceColour);

  const uint16_t darkColour = entry(core::TILE_DARK, tile);
  tft::openWindow(x, y, size, size);
  tft::sendPixels(lightColour, size);
  // All three colours stay in registers: most of the time in play goes here.
  const bus::Pixel face(faceColour), light(lightColour), dark(darkColour);
  const uint8_t inner = size - 2;
  for (uint8_t lines = inner; lines; lines--) {
    light.send();
    uint8_t rest = inner;
    if (rest > 8) {
      EIGHT_TIMES(face.send());
      rest -= 8;
    }
    do face.send();
    while (--rest);
    dark.send();
  }
  tft::sendPixels(darkColour, size);
}
