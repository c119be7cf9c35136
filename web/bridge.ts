// The JavaScript side of src/platform/js_value.hpp.

import type { ErrorCode } from "./clusterlab.d.ts";

type Packed = Float64Array | { data: Float64Array; dimensions: number };

function copyNumbers(source: unknown[], target: Float64Array, offset: number): boolean {
  for (let i = 0; i < source.length; i++) {
    const value = source[i];
    if (typeof value !== "number") return false;
    target[offset + i] = value;
  }
  return true;
}

export const bridgeHelpers = {
  /** A list of numbers, or of equally long lists of numbers, in one piece. Otherwise undefined. */
  pack(list: unknown[]): Packed | undefined {
    const first = list[0];
    if (typeof first === "number") {
      const numbers = new Float64Array(list.length);
      return copyNumbers(list, numbers, 0) ? numbers : undefined;
    }
    if (!Array.isArray(first)) return undefined;
    const dimensions = first.length;
    const data = new Float64Array(list.length * dimensions);
    for (let i = 0; i < list.length; i++) {
      const row = list[i];
      if (!Array.isArray(row) || row.length !== dimensions) return undefined;
      if (!copyNumbers(row, data, i * dimensions)) return undefined;
    }
    return { data, dimensions };
  },

  /** The keys that have a value. Undefined for a typed array of numbers. */
  keysOf(value: object): string[] | undefined {
    const isNumbers = ArrayBuffer.isView(value) && "length" in value;
    if (!isNumbers)
      return Object.keys(value).filter((key) => Reflect.get(value, key) !== undefined);
    return value instanceof BigInt64Array || value instanceof BigUint64Array ? [] : undefined;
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
