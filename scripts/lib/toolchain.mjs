import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { condaEnvironment } from "./conda.mjs";
import { debianSources } from "./debian-sources.mjs";
import { root, run } from "./shell.mjs";

export const tools = await condaEnvironment("build");
const binaryen = await condaEnvironment("binaryen");
const sources = await debianSources();

export const emscripten = join(tools, "lib", "emscripten-4.0.9");
export const sysroot = join(emscripten, "cache", "sysroot");

const env = {
  ...process.env,
  PATH: [join(tools, "bin"), process.env.PATH].join(delimiter),
  CLUSTERLAB_TOOLS: tools,
  CLUSTERLAB_EMSCRIPTEN: emscripten,
  EM_BINARYEN_ROOT: binaryen,
};

/**
 * Runs a program of the pinned toolchain.
 * @param {string} name
 * @param {string[]} args
 */
export const runTool = (name, args) => run(join(tools, "bin", name), args, { env });

/**
 * @param {"wasm" | "sanitize" | "fuzz"} preset
 * @param {string[]} targets
 */
export async function compile(preset, targets) {
  const folder = join(root, "build", preset);
  // CMake remembers its compiler, so another toolchain needs a new folder.
  const stamp = join(folder, "toolchain.txt");
  const toolchain = [tools, binaryen, ...sources].join("\n");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== toolchain) {
    rmSync(folder, { recursive: true, force: true });
    await runTool("cmake", ["--preset", preset, "--log-level=WARNING", ...sources]);
    writeFileSync(stamp, toolchain);
  }
  await runTool("cmake", ["--build", "--preset", preset, "--target", ...targets]);
}
