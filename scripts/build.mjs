import { bundleHeadless } from "./lib/bundle.mjs";
import { compile } from "./lib/toolchain.mjs";

await compile("wasm", ["headless"]);
await bundleHeadless();
