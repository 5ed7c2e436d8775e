import type { Clock } from "./clock.ts";

export type StoredFiles = Map<string, Uint8Array>;

const LONGEST_NAME = 28;

/** The `Storage` module, kept in the caller's map so that it can outlive the board. */
export class Storage {
  writeCount = 0;
  /** While true, every write fails as it does on a full flash. */
  isFull = false;

  constructor(
    readonly files: StoredFiles,
    private readonly clock: Clock,
  ) {}

  list(): string[] {
    return [...this.files.keys()];
  }

  read(name: string): string | undefined {
    const bytes = this.files.get(name);
    return bytes && Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  }

  readArrayBuffer(name: string): ArrayBuffer | undefined {
    const bytes = this.files.get(name);
    return bytes && Uint8Array.from(bytes).buffer;
  }

  /** Nothing else runs until the flash is written. */
  write(name: string, data: string | ArrayLike<number>): boolean {
    if (name.length > LONGEST_NAME) throw new Error("The file name is too long");
    if (this.isFull) throw new Error("Unable to find or create file");
    const bytes = typeof data === "string" ? data.split("").map((letter) => letter.charCodeAt(0)) : data;
    this.files.set(name, Uint8Array.from(bytes));
    this.writeCount++;
    this.clock.spend("storageWrite");
    return true;
  }

  erase(name: string): void {
    this.files.delete(name);
  }
}
