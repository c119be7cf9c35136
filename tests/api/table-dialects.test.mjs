// Seeded tables, written in random dialects, must read back equal.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lab } from "./support.mjs";
import { encoders, randomFrom, workbook } from "./table-files.mjs";

const names = ["Größe", "Umsatz, netto", "Alter", "Preis in €", 'Note "neu"', "Käufe; online"];
const people = ["Müller, Jörg", 'Anna "Änne" Groß', "Weiß; Söhne", "Zwei\nZeilen", "O'Neill & Co"];
const levels = ["ledig", "verheiratet", "getrennt, früher"];
const titles = [["Kundenbefragung Süd"], ["Stand: 1.3.2024, vorläufig"], []];

function randomTable(random) {
  const length = 8 + random.below(random.below(20) === 0 ? 3000 : 30);
  const column = (name, kind, draw) => ({
    name,
    kind,
    values: Array.from({ length }, (_, row) =>
      row > 3 && random.below(9) === 0 ? null : draw(row),
    ),
  });
  const columns = names.slice(random.below(5)).map((name) => {
    const scale = random.pick([1, 10, 100, 1000]);
    const size = random.pick([50, 5000, 50_000_000]);
    return column(name, "number", () => (random.below(size) - size / 5) / scale);
  });
  // No row is blank, and one cell proves the decimal mark.
  columns[0].values = columns[0].values.map((value) => value ?? 7);
  columns[0].values[2] = 0.5;
  const text = column("Person", "text", (row) => `${random.pick(people)} ${row}`);
  const category = column("Stand", "category", (row) => levels[row % 3]);
  for (const extra of [text, category]) {
    if (random.flip()) columns.splice(random.below(columns.length + 1), 0, extra);
  }
  return columns;
}

function randomDialect(random) {
  const decimal = random.pick([".", ","]);
  const encoding = random.pick(Object.keys(encoders));
  const header = random.below(5) > 0;
  return {
    decimal,
    encoding,
    header,
    separator: random.pick([",", ";", "\t"]),
    group: random.pick(["", "", decimal === "." ? "," : ".", "\u00a0", "'"]),
    minus: encoding === "windows1252" ? "-" : random.pick(["-", "−"]),
    sign: random.pick(["#", "#", "# €", "$#", "#%"]),
    missing: random.pick(["", "NA", "k. A.", "#NV"]),
    lineEnd: random.pick(["\n", "\r\n", "\r"]),
    quoteAll: random.flip(),
    padding: random.pick(["", "", " "]),
    declared: random.below(5) === 0,
    titles: random.pick([0, 0, 1, 3]),
    paddedTitles: random.flip(),
    gaps: random.flip(),
    rowNames: header ? random.pick(["", "", "write.csv", "write.table"]) : "",
  };
}

function numberText(value, { decimal, group, minus, sign }) {
  const [whole, fraction] = String(Math.abs(value)).split(".");
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, group) + (fraction ? decimal + fraction : "");
  return (value < 0 ? minus : "") + sign.split("#").join(digits);
}

function rowsOf(columns, dialect, write) {
  let rows = columns[0].values.map((_, row) => columns.map(({ values }) => write(values[row])));
  let header = columns.map(({ name }) => name);
  if (dialect.rowNames) rows = rows.map((row, index) => [write(String(index + 1)), ...row]);
  if (dialect.rowNames === "write.csv") header = ["", ...header];
  if (dialect.header) rows.unshift(header);
  if (dialect.gaps) rows = rows.map((row) => [...row.slice(0, -1), "", row.at(-1), ""]);
  if (dialect.gaps) rows.splice(4, 0, [], ["", ""]);
  const width = dialect.paddedTitles ? rows[1].length : 1;
  const padded = (title) => Array.from({ length: width }, (_, at) => title[at] ?? "");
  return [...titles.slice(0, dialect.titles).map(padded), ...rows];
}

function textFile(columns, dialect) {
  const { separator, padding, lineEnd } = dialect;
  const write = (value) =>
    typeof value === "number" ? numberText(value, dialect) : (value ?? dialect.missing);
  const field = (cell) =>
    dialect.quoteAll || cell.includes(separator) || /["\n]/.test(cell)
      ? `"${padding}${cell.replaceAll('"', '""')}"`
      : padding + cell + padding;
  const lines = rowsOf(columns, dialect, write).map((row) => row.map(field).join(separator));
  if (dialect.declared) lines.unshift(`sep=${separator}`);
  return encoders[dialect.encoding](lines.join(lineEnd) + (dialect.gaps ? "" : lineEnd));
}

async function assertReadsBack(file, columns, dialect, seed) {
  const context = `seed ${seed}: ${JSON.stringify(dialect)}`;
  const table = await lab.readTable(file).catch((error) => assert.fail(`${context} ${error}`));
  const expected = columns.map((column, index) =>
    dialect.header ? column : { ...column, name: `V${index + 1}` },
  );
  const found = table.columns.map(({ name, kind, values }) => ({ name, kind, values }));
  assert.deepEqual({ context, columns: found }, { context, columns: expected });
  assert.deepEqual(table.questions, [], context);
}

test("text files read back equal in every dialect", async () => {
  for (let seed = 1; seed <= 300; seed++) {
    const random = randomFrom(seed);
    const columns = randomTable(random);
    const dialect = randomDialect(random);
    await assertReadsBack(textFile(columns, dialect), columns, dialect, seed);
  }
});

test("workbooks read back equal in every layout", async () => {
  for (let seed = 1; seed <= 60; seed++) {
    const random = randomFrom(seed);
    const columns = randomTable(random);
    const drawn = randomDialect(random);
    const dialect = { ...drawn, rowNames: drawn.rowNames && "write.csv" };
    const file = workbook({ Daten: rowsOf(columns, dialect, (value) => value) });
    await assertReadsBack(file, columns, dialect, seed);
  }
});
