// `npm test -- lint browser` runs only the stages named.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { bundleHeadless, bundlePage } from "./lib/bundle.mjs";
import { checkLayers } from "./lib/layers.mjs";
import { Failure, root, run } from "./lib/shell.mjs";
import { cppFiles } from "./lib/sources.mjs";
import { tidy } from "./lib/tidy.mjs";
import { compile, runTool } from "./lib/toolchain.mjs";

const named = process.argv.slice(2);

// A full run installs the browsers while it compiles. A failure shows in the stage that needs them.
const browsers =
  named.length === 0 && import("./lib/browser.mjs").then(({ firefoxPath }) => firefoxPath());
if (browsers) browsers.catch(() => {});

/** @type {Record<string, () => Promise<unknown>>} */
const stages = {
  async lint() {
    checkLayers();
    await runTool("clang-format", ["--dry-run", "--Werror", ...cppFiles]);
    await run("npx", ["biome", "ci", "--error-on-warnings"]);
    await run("npx", ["tsc"]);
  },
  async build() {
    await compile("wasm", ["headless", "page", "unit_tests"]);
    await Promise.all([bundleHeadless(), bundlePage()]);
  },
  unit: () => run(process.execPath, ["build/wasm/unit_tests.cjs"]),
  api() {
    const files = readdirSync(join(root, "tests", "api")).filter((file) =>
      file.endsWith(".test.mjs"),
    );
    return run(process.execPath, ["--test", ...files.map((file) => join("tests", "api", file))]);
  },
  async browser() {
    await browsers;
    await run("npx", ["playwright", "test"]);
  },
  async firefox() {
    await browsers;
    await run(process.execPath, ["--test", "tests/firefox/firefox.test.mjs"]);
  },
  async sanitize() {
    await compile("sanitize", ["unit_tests"]);
    const shards = availableParallelism();
    const runShard = (/** @type {number} */ index) =>
      run(join(root, "build", "sanitize", "unit_tests"), [
        "--order=rand",
        "--rng-seed=1",
        `--shard-count=${shards}`,
        `--shard-index=${index}`,
      ]);
    await Promise.all(Array.from({ length: shards }, (_, index) => runShard(index)));
  },
  tidy,
};

for (const name of named.length > 0 ? named : Object.keys(stages)) {
  const stage = stages[name];
  if (!stage) throw new Failure(`There is no stage ${name}. Choose from: ${Object.keys(stages)}.`);
  const began = performance.now();
  await stage();
  console.log(`✓ ${name} (${Math.round((performance.now() - began) / 1000)} s)\n`);
}
