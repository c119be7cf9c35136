// Writes the module #page-assets: the WebAssembly, the fonts and the texts of the page.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import subsetFont from "subset-font";
import { licences, paragraphsOf } from "./licences.mjs";
import { root } from "./shell.mjs";

/** @param {string} path */
const read = (path) => readFileSync(join(root, path));

/**
 * Base64 of gzipped bytes gzips to about their size. Base64 of the plain bytes is a third larger.
 * @param {Buffer} bytes
 */
const pack = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");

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
