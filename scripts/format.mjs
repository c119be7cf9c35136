import { run } from "./lib/shell.mjs";
import { cppFiles } from "./lib/sources.mjs";
import { runTool } from "./lib/toolchain.mjs";

await runTool("clang-format", ["-i", ...cppFiles]);
await run("npx", ["biome", "check", "--write"]);
