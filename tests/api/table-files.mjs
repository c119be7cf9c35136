// Writes tables as programs and people save them.

import { strToU8, zipSync } from "fflate";

/** A seeded generator (Park and Miller 1988). */
export function randomFrom(seed) {
  let state = seed * 7919;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  return { below, pick: (items) => items[below(items.length)], flip: () => below(2) === 0 };
}

const windows1252 = { "€": 0x80, "„": 0x84, "“": 0x93, "–": 0x96 };

export const encoders = {
  utf8: (text) => Buffer.from(text),
  utf8WithMark: (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  windows1252: (text) => Uint8Array.from(text, (at) => windows1252[at] ?? at.charCodeAt(0)),
};

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function cellXml(value, reference, strings) {
  if (value === null) return "";
  if (typeof value === "number") return `<c r="${reference}"><v>${value}</v></c>`;
  if (value.xml) return `<c r="${reference}" ${value.xml}</c>`;
  strings.push(`<si><t>${escaped(value)}</t></si>`);
  return `<c r="${reference}" t="s"><v>${strings.length - 1}</v></c>`;
}

/** From sheets' names to rows of up to 26 cells. A cell { xml } is written as given. Style 1 is a date. */
export function workbook(sheets) {
  const strings = [];
  const files = {};
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}"/>`;
  let links = link("s", "sharedStrings", "sharedStrings.xml") + link("t", "styles", "styles.xml");
  let list = "";
  for (const [index, [name, rows]] of Object.entries(sheets).entries()) {
    const body = rows.map((row, y) => {
      const cells = row.map((value, x) =>
        cellXml(value, String.fromCharCode(65 + x) + (y + 1), strings),
      );
      return row.length > 0 ? `<row r="${y + 1}">${cells.join("")}</row>` : "";
    });
    files[`xl/worksheets/${index}.xml`] =
      `<worksheet><sheetData>${body.join("")}</sheetData></worksheet>`;
    links += link(`r${index}`, "worksheet", `worksheets/${index}.xml`);
    list += `<sheet name="${escaped(name)}" r:id="r${index}"/>`;
  }
  files["xl/workbook.xml"] = `<workbook><sheets>${list}</sheets></workbook>`;
  files["xl/_rels/workbook.xml.rels"] = `<Relationships>${links}</Relationships>`;
  files["xl/sharedStrings.xml"] = `<sst>${strings.join("")}</sst>`;
  files["xl/styles.xml"] =
    '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>';
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
    { level: 1 },
  );
}
