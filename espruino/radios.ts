/** A fresh board offers its console to anybody in range, by Telnet and by Bluetooth. Nothing here is stored. */
export function turnRadiosOff(): void {
  if (process.env.MODULES.includes("Wifi")) {
    global.require("Wifi").stopAP();
    global.require("Wifi").disconnect();
  }
  if (global.NRF) global.NRF.sleep();
}
