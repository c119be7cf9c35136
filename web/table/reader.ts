// The JavaScript side of src/platform/table_reader.hpp.

import { type Reply, unwrap } from "../bridge.ts";
import type { TableResult } from "../clusterlab.d.ts";

/** What the libraries can find wrong with a file. Each has a text, error.file.NAME. */
export type Fault = "not-bytes" | "encoding" | "quote" | "damaged" | "unpacked-size";

export interface TableReader {
  /** The separators to try on a text file. Null for a workbook. */
  open(options: unknown, head: Uint8Array, size: number): Reply<string[] | null>;
  /** The separator, from the first rows as each one splits them. */
  beginText(encoding: string, head: string, splits: string[]): Reply<string>;
  sheetsToTry(sheets: string[]): Reply<string[]>;
  beginSheet(sheet: string, sheets: string[]): Reply<null>;
  add(packedRows: string): Reply<null>;
  /** The share that is done. Null at the end. */
  advance(budget: number): Reply<number | null>;
  /** With the values of the first `rows` rows. Complete numeric columns come as Float64Array. */
  result(rows: number): Reply<TableResult>;
  fail(fault: Fault, detail: string): Reply<never>;
  delete(): void;
}

/** Work in slices of a few milliseconds. Each yields the share that is done. */
export type Slices<Result = void> = Generator<number, Result>;

export function refuse(reader: TableReader, fault: Fault, detail = ""): never {
  return unwrap(reader.fail(fault, detail));
}

/** Maps the progress of `slices` to the span from `from` to `to`. */
export function* within<Result>(from: number, to: number, slices: Slices<Result>): Slices<Result> {
  for (;;) {
    const step = slices.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** Views of `bytes`, each with the share of the whole that ends with it. */
export function* chunksOf(bytes: Uint8Array, size: number): Generator<[Uint8Array, number]> {
  for (let at = 0; at < bytes.length; at += size) {
    yield [bytes.subarray(at, at + size), Math.min(1, (at + size) / bytes.length)];
  }
}

// The marks of src/core/table/cells.hpp and numeral.hpp.
export const storedNumberMark = "\x1d";
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the marks
export const withoutMarks = (text: string) => text.replace(/[\x1a\x1d-\x1f]/g, " ");
export const packRows = (rows: string[][]) => rows.map((row) => `${row.join("\x1f")}\x1e`).join("");
