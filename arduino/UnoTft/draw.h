// Draws what the core says has changed.
#pragma once
#include <stdint.h>

namespace draw {

// Draws one row of cells, one widget or one band of a wipe. Returns false if there was nothing to draw.
bool slice();

// The self-test's trail.
void dot(int16_t x, int16_t y);

}  // namespace draw
