import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, root } from "./shell.mjs";
import { cppFiles } from "./sources.mjs";

/**
 * The layers and libraries that each layer may include, besides itself.
 * @type {Record<string, string[]>}
 */
const allowed = {
  core: [],
  api: ["core"],
  app: ["core"],
  ui: ["core", "app", "imgui"],
  gl: ["core", "app", "imgui", "GLES3"],
  platform: ["core", "api", "app", "ui", "gl", "emscripten", "GLFW"],
};
const guarded = new Set(["platform", ...Object.values(allowed).flat()]);

/** Refuses an include against the direction of the layers. */
export function checkLayers() {
  const faults = cppFiles
    .filter((file) => file.startsWith("src"))
    .flatMap((file) => {
      const layer = file.split("/")[1] ?? "";
      const includes = readFileSync(join(root, file), "utf8").matchAll(
        /^#include ["<](\w+|\.\.)/gm,
      );
      return [...includes]
        .map(([, target = ""]) => target)
        .filter((target) => target === ".." || guarded.has(target))
        .filter((target) => target !== layer && !allowed[layer]?.includes(target))
        .map((target) => `${file} must not include ${target}.`);
    });
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}
