import type { Duplex } from "node:stream";
import { openSerial } from "./serial.ts";
import { openTcp, tcpAddress } from "./tcp.ts";

/** An open connection to a board. Its stream emits `close` when the board goes away. */
export interface Link {
  port: string;
  stream: Duplex;
  close: () => Promise<void>;
}

/** Lends `work` a connection to a serial port or to `tcp://HOST:PORT`, and closes it afterwards. */
export async function withLink<T>(port: string, work: (link: Link) => Promise<T>): Promise<T> {
  const address = tcpAddress(port);
  const link = await (address ? openTcp(port, address) : openSerial(port));
  try {
    return await work(link);
  } finally {
    await link.close();
  }
}
