import { NANO_BUTTON_PINS, NANO_BUZZER_PIN } from "../../shared/design/arduino-pins.ts";
import type { Connection, Wiring } from "./wiring.ts";

function wires(terminals: Record<string, string>): Connection[] {
  return Object.entries(terminals).map(([terminal, pin]) => ({ pin, terminal }));
}

// The shield's own tracks fix its pins, and the chip's TWI hardware fixes the OLED's.
const SHIELD_DATA_PINS = [8, 9, 2, 3, 4, 5, 6, 7];
const SHIELD_CONTROL_PINS = { LCD_RD: "A0", LCD_WR: "A1", LCD_RS: "A2", LCD_CS: "A3", LCD_RST: "A4" };
const I2C_PINS = { SCL: "A5", SDA: "A4" };

export const UNO_WIRING: Wiring = {
  id: "uno",
  title: "Uno and TFT shield",
  controller: "Arduino Uno",
  parts: [
    { name: "Shield: power", kind: "module", connections: wires({ GND: "GND", "5V": "5V", "3V3": "3V3" }) },
    { name: "Shield: control", kind: "module", connections: wires(SHIELD_CONTROL_PINS) },
    {
      name: "Shield: data",
      kind: "module",
      connections: SHIELD_DATA_PINS.map((pin, bit) => ({ pin: `D${pin}`, terminal: `LCD_D${bit}` })),
    },
  ],
  partsList: [
    { count: 1, name: "Arduino Uno, with a USB data cable" },
    { count: 1, name: '2.4" 240×320 TFT shield, with an 8-bit bus and resistive touch' },
  ],
  notes: [
    "The shield plugs straight onto the Uno, which makes all these connections.",
    "The touch panel shares four of these pins. The firmware finds out which.",
    "Leave A5 unconnected: its noise seeds the game.",
  ],
};

const nanoButtons = Object.entries(NANO_BUTTON_PINS).map(([terminal, pin]) => ({ pin: `D${pin}`, terminal }));

export const NANO_WIRING: Wiring = {
  id: "nano",
  title: "Nano, OLED and buzzer",
  controller: "Arduino Nano",
  parts: [
    { name: "OLED", kind: "module", connections: wires({ GND: "GND", VCC: "5V", ...I2C_PINS }) },
    { name: "Buzzer", kind: "module", connections: wires({ "+": `D${NANO_BUZZER_PIN}`, "−": "GND" }) },
    { name: "Buttons", kind: "buttons", connections: nanoButtons },
  ],
  partsList: [
    { count: 1, name: "Arduino Nano, with a USB data cable" },
    { count: 1, name: "128×64 I²C OLED module, SSD1306 or SH1106" },
    { count: 1, name: "Passive piezo buzzer" },
    { count: nanoButtons.length, name: "Push button" },
    { count: 1, name: "Breadboard, with jumper wires" },
  ],
  notes: [
    "Go by the labels on your OLED: modules differ in the order of GND and VCC.",
    "The buttons use the chip's own pull-ups, so they need no resistors.",
  ],
};
