/** Arduino pin numbers. The buttons are all on port B, so that one read takes them in. */
export const NANO_BUTTON_PINS = { left: 11, right: 9, rotate: 12, down: 10 } as const;
/** Timer 2 toggles this pin by itself. */
export const NANO_BUZZER_PIN = 3;
