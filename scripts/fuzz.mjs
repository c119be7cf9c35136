// `npm run fuzz -- 600 table` fuzzes the parsers named, or all, for that many seconds each.

import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./lib/shell.mjs";
import { compile } from "./lib/toolchain.mjs";

/** @type {Record<string, { target: string, seeds: string }>} */
const parsers = {
  scene: { target: "fuzz_scene", seeds: "tests/fixtures/version-1" },
  lesson: { target: "fuzz_scene", seeds: "web/lessons" },
  table: { target: "fuzz_table", seeds: "tests/fuzz/tables" },
};

const [seconds = "600", ...named] = process.argv.slice(2);
await compile("fuzz", ["fuzz_scene", "fuzz_table"]);
const folder = join(root, "build", "fuzz");
for (const [name, { target, seeds }] of Object.entries(parsers)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const corpus = join(folder, `corpus-${name}`);
  mkdirSync(corpus, { recursive: true });
  cpSync(join(root, seeds), corpus, { recursive: true });
  await run(join(folder, "tests", "fuzz", target), [
    corpus,
    `-max_total_time=${seconds}`,
    `-artifact_prefix=${folder}/`,
    "-max_len=8000",
    "-timeout=30",
  ]);
}
