// The licence notices of all that the bundles contain, from the files of the packages themselves.

import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { Failure, root } from "./shell.mjs";
import { emscripten, tools } from "./toolchain.mjs";

/** @param {string[]} path */
const read = (...path) => readFileSync(resolve(root, ...path), "utf8").replaceAll("\r", "");

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
function passage(text, pattern) {
  const found = text.match(pattern);
  if (!found) throw new Failure(`A licence file has changed: ${pattern} finds nothing in it.`);
  return found[0];
}

/**
 * Conda leaves a licence in its download cache, which may be emptied, so the prefix gets a copy.
 * @param {string} name
 */
function condaLicence(name) {
  const kept = join(tools, "share", "licences", name);
  if (!existsSync(kept)) {
    const record = readdirSync(join(tools, "conda-meta")).find((file) =>
      file.startsWith(`${name}-`),
    );
    const unpacked = JSON.parse(read(tools, "conda-meta", record ?? "")).extracted_package_dir;
    const folder = join(unpacked, "info", "licenses");
    if (!existsSync(folder))
      throw new Failure(`${folder} is gone. Delete ${tools} and build again.`);
    cpSync(folder, kept, { recursive: true });
  }
  return read(kept, "LICENSE");
}

/** CMake fetched it, or was told where it is. */
function imguiFolder() {
  const given = read("build/wasm/CMakeCache.txt").match(/^FETCHCONTENT_SOURCE_DIR_IMGUI:\w+=(.+)/m);
  return given?.[1] ?? "build/wasm/_deps/imgui-src";
}

/**
 * Asks esbuild what it takes in, so that no new library can be forgotten.
 * @param {string[]} entryPoints
 * @returns {Record<string, string>}
 */
function npmLicences(entryPoints) {
  const { metafile } = buildSync({
    absWorkingDir: root,
    entryPoints,
    bundle: true,
    format: "esm",
    external: ["#*"],
    loader: { ".wasm": "empty" },
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  const names = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/(?<=^node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  return Object.fromEntries(
    [...new Set(names)].sort().map((name) => {
      const folder = join(root, "node_modules", name);
      const files = readdirSync(folder).filter((file) =>
        /^(licen[cs]e|copying|notice)/i.test(file),
      );
      if (files.length > 0) return [name, files.map((file) => read(folder, file)).join("\n")];
      const code = Object.keys(metafile.inputs).find((path) => path.includes(`/${name}/`)) ?? "";
      return [name, passage(read(code), /(?<=^\/\*!\n)[\s\S]*?(?=\*\/)/).replace(/^ \*/gm, "\n")];
    }),
  );
}

/**
 * @param {string[]} entryPoints of the bundles that they are for
 * @returns {Record<string, string>} by library
 */
export function licences(...entryPoints) {
  const eigen = passage(read(tools, "include/eigen3/Eigen/Core"), /^(\/\/.*\n)+/);
  const llvm = read(emscripten, "system/lib/libcxx/LICENSE.TXT");
  const stb = read(imguiFolder(), "imstb_truetype.h");
  return {
    Clusterlab: read("LICENSE"),
    "Dear ImGui": read(imguiFolder(), "LICENSE.txt"),
    Eigen: `${eigen.replace(/^\/\/ ?/gm, "")}\nSource: https://gitlab.com/libeigen/eigen`,
    Emscripten: read(emscripten, "LICENSE"),
    Inter: read("node_modules/@expo-google-fonts/inter/LICENSE_FONT"),
    // The exception waives the rest of the text for code that a compiler has embedded.
    "libc++, libc++abi, compiler-rt": [
      passage(llvm, /The LLVM Project is under.*/),
      passage(llvm, /-+ LLVM Exceptions[\s\S]*?(?=\n=)/),
    ].join("\n\n"),
    Lucide: read("node_modules/lucide-static/LICENSE"),
    musl: read(emscripten, "system/lib/libc/musl/COPYRIGHT"),
    ...(entryPoints.includes("web/page/main.ts") && {
      "Optical digits": JSON.parse(read("web/data/digits.json")).credit,
    }),
    stb: passage(stb, /Copyright \(c\) 2017 Sean Barrett[\s\S]*?\nSOFTWARE\./),
    xsimd: condaLicence("xsimd"),
    ...npmLicences(entryPoints),
  };
}

/**
 * Its paragraphs, without line breaks or rules: the page breaks lines by itself.
 * @param {string} text
 */
export const paragraphsOf = (text) =>
  text
    .replace(/^[-=]{8,}$/gm, "")
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/\s+/g, " "));
