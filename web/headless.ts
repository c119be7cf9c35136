// The entry of dist/clusterlab.mjs.

import detectorBinary from "chardetng-wasm/dist/chardetng_wasm_bg.wasm";
import createModule from "#headless";
import wasmBinary from "#headless-wasm";
import { bridgeHelpers, unwrap } from "./bridge.ts";
import type { Lab } from "./clusterlab.d.ts";
import texts from "./locales/en/core.json";
import familyTexts from "./locales/en/family-core.json";
import labTexts from "./locales/en/lab-core.json";
import tableTexts from "./locales/en/table-core.json";
import { beginReading } from "./table/read.ts";

let detector: Promise<WebAssembly.Module> | undefined;
const compileDetector = () => (detector ??= WebAssembly.compile(detectorBinary));

export async function load(): Promise<Lab> {
  const module = await createModule({ wasmBinary, locateFile: (name) => name });
  const core = new module.Headless(bridgeHelpers, { ...texts, ...labTexts, ...familyTexts });
  return {
    cluster: (points, options) => unwrap(core.cluster(points, options ?? {})),
    census: (points, options) => unwrap(core.census(points, options ?? {})),
    optimum: (points, options) => unwrap(core.optimum(points, options ?? {})),
    ward: (points) => ({
      merges: unwrap(core.ward(points, null)).map(([a, b, increase, size]) => ({
        a,
        b,
        increase,
        size,
      })),
    }),
    validity: (points, result) => {
      const { labels, method, centers, memberships, m } = result ?? {};
      return unwrap(core.validity(points, { labels, method, centers, memberships, m }));
    },
    async readTable(bytes, options) {
      const reader = new module.TableReader(bridgeHelpers, { ...texts, ...tableTexts });
      try {
        for (const _ of await beginReading(reader, bytes, options ?? {}, compileDetector));
        const table = unwrap(reader.result(2 ** 31 - 1));
        for (const column of table.columns)
          column.values = Array.from<never>(column.values as never[]);
        return table;
      } finally {
        reader.delete();
      }
    },
  };
}
