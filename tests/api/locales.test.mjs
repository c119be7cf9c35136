import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => ending.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8"));

const languages = readdirSync("web/locales");
const filesOf = (language) => filesIn(join("web/locales", language), /\.json$/);
const textsOf = (language) =>
  Object.assign({}, ...filesOf(language).map((file) => JSON.parse(file)));
const english = textsOf("en");

const blanksOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

for (const language of languages) {
  test(`${language} has each key once, and closes its bold type`, () => {
    // Parsing would hide a key that one file has twice.
    const keys = filesOf(language).flatMap((file) => file.match(/(?<=^\s*")[^"]+(?=":)/gm));
    assert.deepEqual(
      keys.filter((key, index) => keys.indexOf(key) !== index),
      [],
    );
    const isFaulty = (text) => text === "" || text.split("*").length % 2 === 0;
    assert.deepEqual(
      Object.entries(textsOf(language)).filter(([, text]) => isFaulty(text)),
      [],
    );
  });

  if (language === "en") continue;
  test(`${language} has the keys and blanks of English`, () => {
    const outline = (texts) =>
      Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, blanksOf(text)]));
    assert.deepEqual(outline(textsOf(language)), outline(english));
  });
}

test("every key that the sources spell out has a text", () => {
  const sources = [...filesIn("src", /\.[ch]pp$/), ...filesIn("web", /\.ts$/)].join("\n");
  // The ids of controls look like keys, so a key is known by what it is handed to.
  const takers =
    /\b(?:text|labelled|iconButton|textOf|showNotice|Refusal)\(|\bMessage(?: \w+)?\{|(?:plain|rich)\(\{|ErrorCode::\w+,/;
  const handed = new RegExp(`(?:${takers.source})\\s*"(\\w+\\.[\\w.+-]*\\w)"(?!\\s*\\+)`, "g");
  const alwaysKeys = /"((?:error|notice|remark|hint)\.[\w.-]*\w)"/g;
  const keys = [handed, alwaysKeys].flatMap((pattern) =>
    [...sources.matchAll(pattern)].map(([, key]) => key),
  );
  assert.ok(keys.includes("transport.speed") && keys.includes("error.link.damaged"));
  assert.deepEqual(
    keys.filter((key) => !Object.hasOwn(english, key)),
    [],
  );
});
