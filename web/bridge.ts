// The JavaScript side of src/platform/js_value.hpp.

import type { ErrorCode } from "./clusterlab.d.ts";

const kinds = { list: 0, typedNumbers: 1, object: 2, other: 3 };
const beginsWithNumber = -1;
const beginsOtherwise = -2;

function copyNumbers(source: unknown[], target: Float64Array, offset: number): boolean {
  for (let i = 0; i < source.length; i++) {
    const value = source[i];
    if (typeof value !== "number") return false;
    target[offset + i] = value;
  }
  return true;
}

export const bridgeHelpers = {
  kindOf(value: unknown): number {
    if (Array.isArray(value)) return kinds.list;
    if (typeof value !== "object") return kinds.other;
    const isTyped = ArrayBuffer.isView(value) && "length" in value;
    const isBig = value instanceof BigInt64Array || value instanceof BigUint64Array;
    return isTyped && !isBig ? kinds.typedNumbers : kinds.object;
  },

  /** The length of the list's first row, if it begins with one. */
  widthOf([first]: unknown[]): number {
    if (Array.isArray(first)) return first.length;
    return typeof first === "number" ? beginsWithNumber : beginsOtherwise;
  },

  /** Copies a list of numbers, or of equally long lists of numbers. False for any other list. */
  pack(list: unknown[], target: Float64Array): boolean {
    const first = list[0];
    // If a getter has made the module's memory grow, the target is cut off and empty.
    if (!Array.isArray(first)) return copyNumbers(list, target, 0) && target.length === list.length;
    const dimensions = first.length;
    for (let i = 0; i < list.length; i++) {
      const row = list[i];
      if (!Array.isArray(row) || row.length !== dimensions) return false;
      if (!copyNumbers(row, target, i * dimensions)) return false;
    }
    return target.length === list.length * dimensions;
  },

  /** The keys that have a value. */
  keysOf(value: object): string[] {
    if (ArrayBuffer.isView(value)) return [];
    return Object.keys(value).filter((key) => Reflect.get(value, key) !== undefined);
  },

  unpackRows(data: Float64Array, dimensions: number): number[][] {
    const rows = new Array<number[]>(data.length / dimensions);
    for (let i = 0; i < rows.length; i++) {
      const row = new Array<number>(dimensions);
      for (let j = 0; j < dimensions; j++) row[j] = data[i * dimensions + j] as number;
      rows[i] = row;
    }
    return rows;
  },
};

export type Reply<T> = { value: T } | { error: { code: ErrorCode; message: string } };

export function unwrap<T>(reply: Reply<T>): T {
  if ("value" in reply) return reply.value;
  throw Object.assign(new Error(reply.error.message), { code: reply.error.code });
}
