import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./shell.mjs";

export const dist = join(root, "dist");

/**
 * Resolves #NAME and #NAME-wasm to what CMake built, and embeds the WebAssembly.
 * @param {string} name
 * @returns {import("esbuild").BuildOptions}
 */
export function withModule(name) {
  return {
    absWorkingDir: root,
    bundle: true,
    minify: true,
    target: "es2022",
    charset: "utf8",
    alias: {
      [`#${name}`]: `./build/wasm/${name}.mjs`,
      [`#${name}-wasm`]: `./build/wasm/${name}.wasm`,
    },
    loader: { ".wasm": "binary", ".ttf": "binary" },
  };
}

export async function bundleHeadless() {
  await build({
    ...withModule("headless"),
    entryPoints: ["web/headless.ts"],
    format: "esm",
    outfile: join(dist, "clusterlab.mjs"),
  });
  copyFileSync(join(root, "web", "clusterlab.d.ts"), join(dist, "clusterlab.d.ts"));
}
