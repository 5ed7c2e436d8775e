// To JavaScript these are all `number`. The translator reads the names to size C++ variables.
export type u8 = number;
export type i8 = number;
export type u16 = number;
export type i16 = number;
export type u32 = number;
export type i32 = number;
