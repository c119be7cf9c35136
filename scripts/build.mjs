import { bundleHeadless, bundlePage } from "./lib/bundle.mjs";
import { compile } from "./lib/toolchain.mjs";

await compile("wasm", ["headless", "page"]);
await Promise.all([bundleHeadless(), bundlePage()]);
