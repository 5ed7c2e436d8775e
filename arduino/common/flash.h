#pragma once
#include <avr/pgmspace.h>

// Reads a PROGMEM table, whichever width the generator gave it.
inline uint8_t entry(const uint8_t *table, uint16_t index) { return pgm_read_byte(table + index); }
inline uint16_t entry(const uint16_t *table, uint16_t index) { return pgm_read_word(table + index); }
