// `npm test -- lint browser` runs only the stages named.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bundleHeadless, bundlePage } from "./lib/bundle.mjs";
import { checkLayers } from "./lib/layers.mjs";
import { Failure, root, run } from "./lib/shell.mjs";
import { cppFiles } from "./lib/sources.mjs";
import { tidy } from "./lib/tidy.mjs";
import { compile, runTool } from "./lib/toolchain.mjs";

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
    await import("./lib/browser.mjs");
    await run("npx", ["playwright", "test"]);
  },
  firefox: () => run(process.execPath, ["--test", "tests/firefox/firefox.test.mjs"]),
  async sanitize() {
    await compile("sanitize", ["unit_tests"]);
    await run(join(root, "build", "sanitize", "unit_tests"), []);
  },
  tidy,
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(stages)) {
  const stage = stages[name];
  if (!stage) throw new Failure(`There is no stage ${name}. Choose from: ${Object.keys(stages)}.`);
  const began = performance.now();
  await stage();
  console.log(`✓ ${name} (${Math.round((performance.now() - began) / 1000)} s)\n`);
}
