import type { Noise } from "../../avr/noise.ts";

export const PANEL_COLUMNS = 128;
export const PANEL_ROWS = 64;
export const PAGES = 8;

const STATUS_OFF = 0x40;
const COM_PINS_ALTERNATIVE = 0x10;

/** Multiplex ratio, contrast, offset, clock, pre-charge, COM pins and VCOMH. */
const ONE_PARAMETER_COMMANDS = [0xa8, 0x81, 0xd3, 0xd5, 0xd9, 0xda, 0xdb];

/** What the SSD1306 and the SH1106 share: memory in pages of eight rows, and the commands that scan it. */
export abstract class OledController {
  protected column = 0;
  protected page = 0;
  protected isSwitchedOn = false;

  private readonly memory: Uint8Array;
  private command: number[] = [];
  private segmentsRemapped = false;
  private comsRemapped = false;
  private comsAlternate = true;
  private isInverted = false;
  private isAllLit = false;
  private startLine = 0;
  private offset = 0;
  private scannedRows = PANEL_ROWS;

  constructor(
    protected readonly memoryColumns: number,
    noise: Noise,
    protected readonly report: (problem: string) => void,
  ) {
    this.memory = new Uint8Array(memoryColumns * PAGES);
    noise.fill(this.memory);
  }

  get isOn(): boolean {
    return this.isSwitchedOn && this.hasPanelSupply;
  }

  /** A command may be spread over several transfers. */
  writeCommand(byte: number): void {
    this.command.push(byte);
    const [code, ...parameters] = this.command;
    if (parameters.length < this.parameterCount(code)) return;
    this.command = [];
    this.execute(code, parameters);
  }

  writeData(byte: number): void {
    if (this.command.length > 0) this.report("data came while a command still lacked a parameter");
    if (this.column < this.memoryColumns) this.memory[this.address] = byte;
    else this.report("data was written beyond the last column");
    this.advance();
  }

  readStatus(): number {
    return this.statusSignature | (this.isSwitchedOn ? 0 : STATUS_OFF);
  }

  /** `isFirst` marks the first byte of a transfer. */
  abstract readData(isFirst: boolean): number;

  /** Counted so that column 0 and row 0 show the start of memory after the commands A1h and C8h. */
  isLit(column: number, row: number): boolean {
    const com = PANEL_ROWS - 1 - row;
    // The glass takes its rows from the two halves of the COM pins in turn.
    const line = this.comsAlternate ? com : (com >> 1) + (com & 1) * (PANEL_ROWS / 2);
    if (!this.isOn || line >= this.scannedRows) return false;
    const scanned = this.comsRemapped ? this.scannedRows - 1 - line : line;
    const memoryRow = (scanned + this.offset + this.startLine) % PANEL_ROWS;
    const margin = (this.memoryColumns - PANEL_COLUMNS) / 2;
    const byte = this.memory[(memoryRow >> 3) * this.memoryColumns + margin + column];
    return this.isAllLit || Boolean((byte >> (memoryRow & 7)) & 1) !== this.isInverted;
  }

  protected abstract readonly hasPanelSupply: boolean;
  /** The status bits that no datasheet defines, but which differ between the chips. */
  protected abstract readonly statusSignature: number;
  /** Moves on after a byte of data. */
  protected abstract advance(): void;

  protected get storedByte(): number {
    return this.column < this.memoryColumns ? this.memory[this.address] : 0;
  }

  protected parameterCount(code: number): number {
    return ONE_PARAMETER_COMMANDS.includes(code) ? 1 : 0;
  }

  /** An unknown command does nothing, so what was meant as its parameter runs as a command. */
  protected execute(code: number, [value]: number[]): void {
    const bit0 = Boolean(code & 1);
    if (code < 0x10) this.column = (this.column & 0xf0) | code;
    else if (code < 0x20) this.column = ((code & 0x0f) << 4) | (this.column & 0x0f);
    else if ((code & 0xc0) === 0x40) this.startLine = code & 0x3f;
    else if ((code & 0xfe) === 0xa0) this.segmentsRemapped = bit0;
    else if ((code & 0xfe) === 0xa4) this.isAllLit = bit0;
    else if ((code & 0xfe) === 0xa6) this.isInverted = bit0;
    else if ((code & 0xfe) === 0xae) this.switchDisplay(bit0);
    else if ((code & 0xf8) === 0xb0) this.page = code & 7;
    else if ((code & 0xf0) === 0xc0) this.comsRemapped = Boolean(code & 8);
    else if (code === 0xa8) this.scannedRows = (value & 0x3f) + 1;
    else if (code === 0xd3) this.offset = value & 0x3f;
    else if (code === 0xda) this.comsAlternate = Boolean(value & COM_PINS_ALTERNATIVE);
  }

  /** Remapping acts as data is stored, so it leaves what is already in memory where it is. */
  private get address(): number {
    const column = this.segmentsRemapped ? this.column : this.memoryColumns - 1 - this.column;
    return this.page * this.memoryColumns + column;
  }

  private switchDisplay(isOn: boolean): void {
    if (isOn && !this.hasPanelSupply) this.report("the display was switched on before its charge pump");
    this.isSwitchedOn = isOn;
  }
}
