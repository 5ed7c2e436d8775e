#include "controls.h"

#include <avr/interrupt.h>

#include "src/core.h"

namespace {

constexpr uint8_t BUZZER_BIT = _BV(PD3);

uint16_t soundingHz;

}  // namespace

// A button's edge only has to end the sleep.
EMPTY_INTERRUPT(PCINT0_vect)

void controls::begin() {
  PORTB |= core::ALL_BUTTON_BITS;
  PCMSK0 = core::ALL_BUTTON_BITS;
  PCICR = _BV(PCIE0);
  TCCR2A = 0;
  DDRD |= BUZZER_BIT;
}

uint8_t controls::pressedButtons() { return ~PINB & core::ALL_BUTTON_BITS; }

void controls::sound(uint16_t hz) {
  if (hz == soundingHz) return;
  soundingHz = hz;
  TCCR2A = 0;
  if (hz == 0) return;
  // The finest of the clock dividers 32, 64, 128 and 256 that lets half a period fit eight bits.
  uint8_t divider = 3;
  uint16_t quarterCounts = F_CPU * 4 / 2 / 32 / hz;
  for (; quarterCounts > 4 * 256 && divider < 6; divider++) quarterCounts /= 2;
  TCCR2A = _BV(COM2B0) | _BV(WGM21);
  TCCR2B = divider;
  OCR2A = (quarterCounts + 2) / 4 - 1;
  TCNT2 = 0;
}
