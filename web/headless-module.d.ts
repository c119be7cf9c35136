// What src/platform/headless.cpp exports. scripts/lib/bundle.mjs resolves these names.

declare module "#headless" {
  type Lab = Omit<import("./clusterlab.d.ts").Lab, "readTable">;
  type TableReader = import("./table/reader.ts").TableReader;
  type Class<Instance> = new (helpers: object, texts: Record<string, string>) => Instance;
  type Reply<T> = import("./bridge.ts").Reply<T>;
  type MergeRow = [a: number, b: number, increase: number, size: number];
  type Answer<Call extends keyof Lab> = Call extends "ward" ? MergeRow[] : ReturnType<Lab[Call]>;
  type Core = { [Call in keyof Lab]: (a: unknown, b: unknown) => Reply<Answer<Call>> };

  export default function createModule(settings: {
    wasmBinary: Uint8Array;
    locateFile: (name: string) => string;
  }): Promise<{ Headless: Class<Core>; TableReader: Class<TableReader> }>;
}

declare module "#headless-wasm" {
  const bytes: Uint8Array;
  export default bytes;
}
