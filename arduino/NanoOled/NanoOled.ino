// blockfall for an Arduino Nano with a 128x64 I2C OLED, four buttons and a buzzer. It needs no library.
//
//   controls.cpp -> the game, in src/ -> draw.cpp -> oled.cpp -> twi.cpp
//
// src/ is translated from TypeScript. Change the rules there, and build again.
#include <Arduino.h>

#include "board.h"
#include "controls.h"
#include "draw.h"
#include "oled.h"
#include "src/core.h"

void setup() {
  controls::begin();
  const bool isPowerOn = board::begin(7);
  core::startConsole(millis());
  core::startButtons(isPowerOn ? controls::pressedButtons() : 0);
  oled::begin();
}

void loop() {
  const uint32_t nowMs = millis();
  core::updateConsole(nowMs);
  core::sampleButtons(controls::pressedButtons());
  controls::sound(core::toneHz);

  // Drawing comes in short slices, so that the buttons are read in between.
  board::finishRound(oled::isReady(nowMs) && draw::slice());
}
