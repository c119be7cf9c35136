import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { lab } from "./support.mjs";
import { encoders, workbook } from "./table-files.mjs";

const read = (file, options) =>
  lab.readTable(typeof file === "string" ? Buffer.from(file) : file, options);
const contents = (table) => Object.fromEntries(table.columns.map((c) => [c.name, c.values]));
const codes = (remarks) => remarks.map(({ code }) => code);

async function assertUnreadable(file, code, cause, options) {
  await assert.rejects(read(file, options), (error) => {
    assert.equal(error.code, code, error.message);
    assert.match(error.message, cause);
    assert.doesNotMatch(error.message, /⟦|\{\w+\}/);
    return true;
  });
  assert.deepEqual(contents(await read("x\n1\n")), { x: [1] });
}

test("a German Excel file gives its columns, its dialect and what was skipped", async () => {
  const text =
    "Umfrage;;\r\n\r\nName;Umsatz;PLZ\r\nJörg;1.234,50 €;01067\r\nÄnne;k. A.;80331\r\nSumme;1.234,50 €;\r\n";
  const table = await read(encoders.windows1252(text));
  assert.deepEqual(table.columns, [
    { name: "Name", kind: "text", values: ["Jörg", "Änne"] },
    { name: "Umsatz", kind: "number", unit: "€", values: [1234.5, null] },
    { name: "PLZ", kind: "text", values: ["01067", "80331"] },
  ]);
  assert.deepEqual(table.dialect, {
    encoding: "windows-1252",
    separator: ";",
    decimal: ",",
    header: 3,
    lastRow: 5,
  });
  assert.deepEqual(codes(table.notices), ["rows-skipped", "rows-skipped", "missing-values"]);
});

const ambiguous = [
  ["ambiguous-number", "a;b\n1,234;5\n", { a: [1.234], b: [5] }, { a: [1234], b: [5] }],
  ["ambiguous-number", 'a,b\n"1,234",5\n', { a: [1234], b: [5] }, { a: [1.234], b: [5] }],
  ["ambiguous-number", "a\tb\n1.234\t5\n", { a: [1.234], b: [5] }, { a: [1234], b: [5] }],
  ["ambiguous-separator", "1,5\n2,5\n", { V1: [1, 2], V2: [5, 5] }, { V1: [1.5, 2.5] }],
  [
    "ambiguous-header",
    "2019;2020\n3;4\n",
    { 2019: [3], 2020: [4] },
    { V1: [2019, 3], V2: [2020, 4] },
  ],
  [
    "text-among-numbers",
    "a;b\n1;5+\n2;1\n3;2\n",
    { a: [1, 2, 3], b: [null, 1, 2] },
    { a: [1, 2, 3], b: ["5+", "1", "2"] },
  ],
  [
    "several-sheets",
    workbook({ Cover: [["Survey"]], North: [["n"], [1]], South: [["s"], [2]] }),
    { n: [1] },
    undefined,
    { s: [2] },
  ],
];

test("an ambiguous file raises a question, and each answer settles it", async () => {
  for (const [code, file, ...outcomes] of ambiguous) {
    const table = await read(file);
    assert.deepEqual(codes(table.questions), [code]);
    assert.equal(table.notices[0].code, code);
    assert.deepEqual(contents(table), outcomes[0]);
    for (const [index, { options }] of table.questions[0].answers.entries()) {
      if (!outcomes[index]) continue;
      const settled = await read(file, options);
      assert.deepEqual([contents(settled), settled.questions], [outcomes[index], []]);
    }
  }
});

const unambiguous = {
  "another column proves the mark": ["a;b\n1.234;0,5\n", { a: [1234], b: [0.5] }],
  "commas between cells": ["a,b\n1.234,5\n", { a: [1.234], b: [5] }],
  "one column with decimal commas": ["Wert\n1,5\n2,25\n", { Wert: [1.5, 2.25] }],
  "whole numbers under two names": ["x,y\n1,5\n2,25\n", { x: [1, 2], y: [5, 25] }],
  "decimal commas without a header": ["1,5;2,5\n3,5;4,5\n", { V1: [1.5, 3.5], V2: [2.5, 4.5] }],
  "R's write.table": ['"a" "b"\n"x y" 1 2\n"z" 3 4\n', { Row: ["x y", "z"], a: [1, 3], b: [2, 4] }],
  "a title with a number": [
    "Jahr;2024\n\na;b;c\n1;2;3\n4;5;6\n",
    { a: [1, 4], b: [2, 5], c: [3, 6] },
  ],
  "a row of units": ["a;b\ncm;cm\n1;2\n3;4\n", { a: [1, 3], b: [2, 4] }],
  "a row of dashes": ["a;b\n-;-\n1;2\n3;4\n", { a: [1, 3], b: [2, 4] }],
  "a first row that is missing": ["a;b\nNA;NA\n3;4\n", { a: [null, 3], b: [null, 4] }],
  "a NUL after a text": ["a;b\nx\0;2\n", { a: ["x"], b: [2] }],
  "a note below": ["a;b\n1;2\n3;4\n\nQuelle: Bank\n", { a: [1, 3], b: [2, 4] }],
  "names twice or not at all": ["a;a;\n1;2;3\n", { a: [1], "a (2)": [2], V3: [3] }],
  "a short row": ["a;b\n1;2\n3\n5;6\n", { a: [1, 3, 5], b: [2, null, 6] }],
  "a guarded formula": ["a;b\n'=1+1;2\n", { a: ["=1+1"], b: [2] }],
};

for (const [name, [file, expected]] of Object.entries(unambiguous)) {
  test(`no question for ${name}`, async () => {
    const table = await read(file);
    assert.deepEqual([contents(table), table.questions], [expected, []]);
  });
}

test("options overrule what was worked out", async () => {
  const options = { header: 2, lastRow: 4, missing: ["-99"], kinds: { 7: "category" } };
  const table = await read("a;b\n6;7\n-99;1\n2;1\n3;1\n", options);
  assert.deepEqual(contents(table), { 6: [null, 2], 7: ["1", "1"] });
  const latin9 = await read(Uint8Array.of(0xa4, 10, 49), { encoding: "iso-8859-15" });
  assert.deepEqual(contents(latin9), { "€": [1] });
});

test("an umlaut far into a file decides its encoding", async () => {
  const table = await read(encoders.windows1252(`a;b\n${"xxxxxxxx;1\n".repeat(1e5)}Köln;2\n`));
  assert.equal(table.columns[0].values.at(-1), "Köln");
});

test("a workbook's dates, formulas, errors and rich text", async () => {
  const rich = { xml: 't="inlineStr"><is><r><t>a</t></r><r><t>b</t></r><rPh><t>c</t></rPh></is>' };
  const rows = [
    ["day", "sum", rich],
    [
      { xml: 's="1"><v>45292</v>' },
      { xml: "><f>1+0.234</f><v>1.234</v>" },
      { xml: 't="b"><v>1</v>' },
    ],
    [null, { xml: 't="e"><v>#N/A</v>' }, "x"],
    [null, 2, "y"],
  ];
  assert.deepEqual(contents(await read(workbook({ Data: rows }), { decimal: "," })), {
    day: ["2024-01-01", null, null],
    sum: [1.234, null, 2],
    ab: ["TRUE", "x", "y"],
  });
});

test("a wrong file is named for what it is", async () => {
  const book = workbook({ Data: [["a"], [1]] });
  for (const [file, cause] of [
    ["", /empty/],
    [" \n\n", /empty/],
    ["%PDF-1.7\n1 0 obj", /PDF/],
    [Buffer.from("89504e470d0a1a0a", "hex"), /image/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /xls/],
    [new Uint8Array(100), /binary/],
    ['[{"a": 1}]', /JSON/],
    ["<!DOCTYPE html><p>1", /web page/],
    [zipSync({ "word/document.xml": new Uint8Array(9) }), /no xlsx workbook/],
    [book.subarray(0, 90), /damaged/],
    ["Name;Ort\nAnna;Köln\nBob;Bonn\n", /no column of numbers/],
    ["a;b\n", /no rows/],
    ['a;b\n1;2\n"3;4\n5;6\n', /Row 3 .* quotation/],
    ["a,b\n1,2\n3,4,5\n6,7\n", /Row 3 has 3 cells/],
    [null, /bytes/],
  ]) {
    await assertUnreadable(file, "invalid-table", cause);
  }
});

test("a faulty option is named", async () => {
  for (const [options, cause] of [
    [{ delimiter: ";" }, /delimiter/],
    [{ decimal: ";" }, /decimal/],
    [{ separator: "x" }, /separator/],
    [{ header: 9 }, /Row 9/],
    [{ encoding: "klingon" }, /klingon/],
    [{ kinds: { b: "text" } }, /no column "b"/],
    [{ missing: "NA" }, /list of texts/],
  ]) {
    await assertUnreadable("a\n1\n", "invalid-option", cause, options);
  }
});

test("a file past a limit is refused", async () => {
  await assertUnreadable(new Uint8Array(200e6 + 1), "too-large", /200 MB/);
  await assertUnreadable(`${Array(257).fill(5)}\n`.repeat(3), "too-large", /257 columns/);
  await assertUnreadable(`${Array(900).fill(5)}\n`.repeat(3), "too-large", /900 columns/);
  await assertUnreadable("1\n".repeat(2_100_000), "too-large", /2,000,000 rows/);
  await assertUnreadable("a;b\n1;2\n3;1e101\n", "too-large", /Row 3/);
});
