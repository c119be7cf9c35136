import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { pageAssets } from "./page-assets.mjs";
import { root } from "./shell.mjs";

export const dist = join(root, "dist");

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: ["es2022", "safari16.4"],
  charset: "utf8",
};

export async function bundleHeadless() {
  await build({
    ...common,
    entryPoints: ["web/headless.ts"],
    alias: {
      "#headless": "./build/wasm/headless.mjs",
      "#headless-wasm": "./build/wasm/headless.wasm",
    },
    loader: { ".wasm": "binary" },
    format: "esm",
    outfile: join(dist, "clusterlab.mjs"),
  });
  for (const types of ["clusterlab.d.ts", "page.d.ts"]) {
    copyFileSync(join(root, "web", types), join(dist, types));
  }
}

/** Writes dist/site, and the same as the one file dist/clusterlab.html. */
export async function bundlePage() {
  const site = join(dist, "site");
  mkdirSync(site, { recursive: true });
  writeFileSync(join(root, "build", "page-assets.json"), JSON.stringify(await pageAssets()));
  await build({
    ...common,
    entryPoints: ["web/page/main.ts", "web/page/page.css"],
    entryNames: "clusterlab",
    alias: { "#page": "./build/wasm/page.mjs", "#page-assets": "./build/page-assets.json" },
    // A module script would not load from file://. The glue needs this address only to fetch files.
    format: "iife",
    define: { "import.meta.url": '""' },
    outdir: site,
  });
  copyFileSync(join(root, "index.html"), join(site, "index.html"));

  /** @param {string} name */
  const text = (name) => readFileSync(join(site, name), "utf8");
  const single = text("index.html")
    .replace(/<link rel="stylesheet".*>/, () => `<style>${text("clusterlab.css")}</style>`)
    .replace(/<script src=.*>/, () => `<script>${text("clusterlab.js")}</script>`);
  writeFileSync(join(dist, "clusterlab.html"), single);
}
