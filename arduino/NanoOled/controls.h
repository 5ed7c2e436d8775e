// The buttons and the buzzer.
#pragma once
#include <stdint.h>

namespace controls {

void begin();

// A bit of port B for each button that is down.
uint8_t pressedButtons();

// The timer makes the tone by itself until the next change. 0 is silence.
void sound(uint16_t hz);

}  // namespace controls
