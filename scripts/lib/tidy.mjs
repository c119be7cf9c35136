import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { condaEnvironment } from "./conda.mjs";
import { root, run } from "./shell.mjs";
import { sysroot, tools } from "./toolchain.mjs";

/** Runs clang-tidy on the unity files of the WebAssembly build, which hold all of the project's C++. */
export async function tidy() {
  const program = join(await condaEnvironment("tidy"), "bin", "clang-tidy");
  const folder = join(root, "build", "wasm");
  /** @type {{ file: string }[]} */
  const commands = JSON.parse(readFileSync(join(folder, "compile_commands.json"), "utf8"));
  const files = commands.map(({ file }) => file).filter((file) => file.includes("/Unity/"));
  const asEmscripten = [
    "--target=wasm32-unknown-emscripten",
    `--sysroot=${sysroot}`,
    `-isystem${join(sysroot, "include", "compat")}`,
    `-resource-dir=${join(tools, "lib", "clang", "21")}`,
    "-Wno-unknown-warning-option",
  ];
  const options = [
    "--quiet",
    `--config-file=${join(root, ".clang-tidy")}`,
    `-p=${folder}`,
    ...asEmscripten.map((argument) => `--extra-arg=${argument}`),
  ];
  /** @type {unknown[]} */
  const failures = [];
  const work = async () => {
    for (let file = files.pop(); file; file = files.pop()) {
      await run(program, [file, ...options]).catch((error) => failures.push(error));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures.length > 0) throw failures[0];
}
