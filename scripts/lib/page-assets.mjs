// Writes the module #page-assets: the WebAssembly, the fonts and the texts of the page.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { condaEnvironment } from "./conda.mjs";
import { licences, paragraphsOf } from "./licences.mjs";
import { root } from "./shell.mjs";

/** @param {string} path */
const read = (path) => readFileSync(join(root, path));

const xz = join(await condaEnvironment("xz"), "bin", "xz");

/**
 * A fifth smaller than gzip. A server's gzip then takes back what Base64 adds.
 * @param {Buffer} bytes
 */
const pack = (bytes) =>
  execFileSync(xz, ["--check=crc32", "--lzma2=preset=9e,dict=2MiB,pb=0"], {
    input: bytes,
  }).toString("base64");

/**
 * @param {string} folder
 * @returns {Record<string, string>}
 */
const mergedTexts = (folder) =>
  Object.assign(
    {},
    ...readdirSync(join(root, folder)).map((file) => JSON.parse(`${read(join(folder, file))}`)),
  );

/**
 * @param {number} first
 * @param {number} last
 */
const charactersBetween = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** Names that users type in European languages, and the signs that the C++ code writes itself. */
const otherCharacters = `${charactersBetween(0x20, 0x17f)}–—‘’‚“”„…€→←−≈≤≥∞•⟦⟧`;

/**
 * Dear ImGui reads neither hints nor layout tables.
 * @param {string} path
 * @param {string} characters
 */
async function packFont(path, characters) {
  const options = {
    targetFormat: "truetype",
    noLayoutClosure: true,
    noHinting: true,
    dropTables: ["GDEF", "GPOS", "GSUB"],
  };
  return pack(await subsetFont(read(join("node_modules", path)), characters, options));
}

function iconCharacters() {
  const codePoints = JSON.parse(`${read("node_modules/lucide-static/font/codepoints.json")}`);
  const names = [...`${read("src/ui/icons.hpp")}`.matchAll(/\{"([\w-]+)"\}/g)];
  return Object.fromEntries(
    names.map(([, name = ""]) => [name, String.fromCodePoint(codePoints[name])]),
  );
}

const templates = () =>
  Object.fromEntries(
    readdirSync(join(root, "web/templates")).map((file) => [
      file,
      `${read(`web/templates/${file}`)}`,
    ]),
  );

/** @returns {Promise<object>} the module's exports, but for `shell` */
export async function pageAssets() {
  const languages = readdirSync(join(root, "web/locales"));
  const texts = Object.fromEntries(
    languages.map((code) => [code, mergedTexts(`web/locales/${code}`)]),
  );
  /** @type {string[]} */
  const menu = JSON.parse(`${read("web/lessons/menu.json")}`);
  const lessons = Object.fromEntries(
    menu.map((id) => [id, JSON.parse(`${read(`web/lessons/${id}.json`)}`).lesson]),
  );
  const characters = JSON.stringify([texts, lessons]) + otherCharacters;
  const icons = iconCharacters();
  const inter = "@expo-google-fonts/inter";
  return {
    wasm: pack(read("build/wasm/page.wasm")),
    detector: pack(read("node_modules/chardetng-wasm/dist/chardetng_wasm_bg.wasm")),
    lessons,
    fonts: {
      regular: await packFont(`${inter}/400Regular/Inter_400Regular.ttf`, characters),
      bold: await packFont(`${inter}/600SemiBold/Inter_600SemiBold.ttf`, characters),
      icons: await packFont("lucide-static/font/lucide.ttf", Object.values(icons).join("")),
    },
    iconCharacters: icons,
    texts,
    templates: templates(),
    licences: Object.fromEntries(
      Object.entries(licences("web/page/main.ts")).map(([name, text]) => [
        name,
        paragraphsOf(text),
      ]),
    ),
  };
}
