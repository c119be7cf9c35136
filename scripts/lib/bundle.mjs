import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { singleFile } from "../../web/page/single-file.mjs";
import { licences } from "./licences.mjs";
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

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>}
 */
async function bundled(options) {
  const { outputFiles } = await build({ ...common, ...options, write: false });
  return outputFiles.map((file) => file.text).join("");
}

function writeNotices() {
  const notices = Object.entries(licences("web/page/main.ts", "web/headless.ts")).map(
    ([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text.trim()}\n`,
  );
  writeFileSync(join(dist, "NOTICES.txt"), notices.join("\n\n"));
}

/** Writes dist/site, the same as the one file dist/clusterlab.html, and the element. */
export async function bundlePage() {
  const site = join(dist, "site");
  mkdirSync(site, { recursive: true });
  const index = readFileSync(join(root, "index.html"), "utf8");
  const style = await bundled({ entryPoints: ["web/page/page.css"] });
  const shell = index.replace(/<link rel="stylesheet".*>/, () => `<style>${style}</style>`);
  const assets = { ...(await pageAssets()), shell };
  writeFileSync(join(root, "build", "page-assets.json"), JSON.stringify(assets));
  const script = await bundled({
    entryPoints: ["web/page/main.ts"],
    alias: { "#page": "./build/wasm/page.mjs", "#page-assets": "./build/page-assets.json" },
    // A module script would not load from file://. The glue needs this address only to fetch files.
    format: "iife",
    define: { "import.meta.url": '""' },
  });
  // By this name the page reads its own source, to offer itself as a download.
  const program = `function clusterlabProgram(){${script}}`;
  writeFileSync(join(site, "index.html"), index);
  writeFileSync(join(site, "clusterlab.css"), style);
  writeFileSync(join(site, "clusterlab.js"), `(${program})()`);
  writeFileSync(join(dist, "clusterlab.html"), singleFile(shell, program));

  const element = await bundled({ entryPoints: ["web/element.ts"], format: "iife" });
  writeFileSync(join(dist, "embed.js"), element);
  copyFileSync(join(root, "web", "embed.d.ts"), join(dist, "embed.d.ts"));
  writeNotices();
}
