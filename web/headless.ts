// The entry of dist/clusterlab.mjs.

import createModule from "#headless";
import wasmBinary from "#headless-wasm";
import { bridgeHelpers, unwrap } from "./bridge.ts";
import type { Lab } from "./clusterlab.d.ts";
import texts from "./locales/en/core.json";

export async function load(): Promise<Lab> {
  const module = await createModule({ wasmBinary, locateFile: (name) => name });
  const core = new module.Headless(bridgeHelpers, texts);
  return {
    cluster: (points, options) => unwrap(core.cluster(points, options ?? {})),
  };
}
