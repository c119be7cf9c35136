// An xlsx workbook's sheets as rows of cells (ECMA-376, part 1, chapter 18).

import { unwrap } from "../bridge.ts";
import {
  packRows,
  refuse,
  type Slices,
  storedNumberMark,
  type TableReader,
  within,
  withoutMarks,
} from "./reader.ts";
import { type Attributes, visitZippedXml, type XmlVisitor } from "./zipped-xml.ts";

export interface Workbook {
  archive: Uint8Array;
  /** From the name of each visible sheet to its file. */
  sheets: Map<string, string>;
  strings: string[];
  /** By a cell's style. */
  showsDate: boolean[];
  /** The serial number of 1 January 1970. */
  epoch: number;
}

const mostRows = 1 << 20;
const mostColumns = 1 << 14;

/** Gathers the text of values, without phonetic guides and formulas. */
class TextCollector {
  private content = "";
  private inValue = false;
  private inGuide = false;

  mark(tag: string, isOpen: boolean) {
    if (tag === "v" || tag === "t") this.inValue = isOpen;
    else if (tag === "rPh") this.inGuide = isOpen;
  }
  add(text: string) {
    if (this.inValue && !this.inGuide) this.content += text;
  }
  take(): string {
    const content = this.content;
    this.content = "";
    return content;
  }
}

const unescaped = (text: string) =>
  withoutMarks(
    text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
  ).replace(/\r\n?/g, "\n");

function stringsVisitor(strings: string[]): XmlVisitor {
  const collector = new TextCollector();
  return {
    open: (tag) => collector.mark(tag, true),
    text: (text) => collector.add(text),
    close(tag) {
      collector.mark(tag, false);
      if (tag === "si") strings.push(unescaped(collector.take()));
    },
  };
}

function stylesVisitor(showsDate: boolean[]): XmlVisitor {
  const dateFormats = new Set([14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 47]);
  let inCellStyles = false;
  return {
    open(tag, attributes, decode) {
      const { numFmtId, formatCode = "" } = attributes();
      if (tag === "cellXfs") inCellStyles = true;
      if (tag === "xf" && inCellStyles) showsDate.push(dateFormats.has(Number(numFmtId)));
      const placeholders = decode(formatCode).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
      if (tag === "numFmt" && /[dmyh]/i.test(placeholders)) dateFormats.add(Number(numFmtId));
    },
    close(tag) {
      if (tag === "cellXfs") inCellStyles = false;
    },
  };
}

/** Reads all but the sheets. An archive that is no workbook has none. */
export function* openWorkbook(reader: TableReader, archive: Uint8Array): Slices<Workbook> {
  const book: Workbook = { archive, sheets: new Map(), strings: [], showsDate: [], epoch: 25569 };
  const visit = (path: string, visitor: XmlVisitor) =>
    visitZippedXml(reader, archive, path, visitor);
  // Both by a relationship's id and by the last word of its type.
  const paths = new Map<string | undefined, string>();
  const relationships = visit("xl/_rels/workbook.xml.rels", {
    open(_, attributes) {
      const { Id, Type, Target } = attributes();
      if (!Target) return;
      const path = Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`;
      paths.set(Id, path).set(Type?.split("/").at(-1), path);
    },
  });
  yield* within(0, 0.1, relationships);
  const contents = visit("xl/workbook.xml", {
    open(tag, attributes, decode) {
      const { name, state = "visible", date1904, ...others } = attributes();
      if (date1904 === "1" || date1904 === "true") book.epoch = 24107;
      const path = paths.get(Object.entries(others).find(([key]) => key.endsWith(":id"))?.[1]);
      if (tag === "sheet" && name && path && state === "visible")
        book.sheets.set(decode(name), path);
    },
  });
  yield* within(0.1, 0.2, contents);
  const styles = paths.get("styles");
  if (styles) yield* within(0.2, 0.3, visit(styles, stylesVisitor(book.showsDate)));
  const strings = paths.get("sharedStrings");
  if (strings) yield* within(0.3, 1, visit(strings, stringsVisitor(book.strings)));
  return book;
}

function cellText(book: Workbook, { t: type = "n", s: style }: Attributes, value: string): string {
  if (value === "" || type === "e") return "";
  if (type === "s") return book.strings[Number(value)] ?? "";
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type !== "n") return unescaped(value);
  if (!book.showsDate[Number(style)]) return storedNumberMark + value;
  const date = new Date(Math.round((Number(value) - book.epoch) * 86400) * 1000);
  return date.toJSON()?.replace(/(T00:00:00)?\.000Z/, "") ?? "";
}

/** From 0, for a reference such as AB12. */
function columnOf(reference: string): number {
  let column = 0;
  for (let i = 0; reference.charCodeAt(i) > 64; i++) {
    column = 26 * column + reference.charCodeAt(i) - 64;
  }
  return column - 1;
}

function sheetVisitor(book: Workbook, rows: string[][]): XmlVisitor {
  const collector = new TextCollector();
  let rowCount = 0;
  let row: string[] = [];
  let cell: Attributes = {};
  let column = -1;
  return {
    open(tag, attributes) {
      if (tag === "c") {
        cell = attributes();
        column = cell.r ? columnOf(cell.r) : column + 1;
      } else if (tag === "row") {
        const number = Number(attributes().r ?? 0);
        if (number > mostRows) throw new RangeError("No sheet has such a row.");
        for (rowCount++; rowCount < number; rowCount++) rows.push([]);
        row = [];
        column = -1;
      } else collector.mark(tag, true);
    },
    text: (text) => collector.add(text),
    close(tag) {
      if (tag === "c") {
        if (column >= mostColumns) throw new RangeError("No sheet has such a column.");
        const text = cellText(book, cell, collector.take());
        if (text) row[column] = text;
      } else if (tag === "row") rows.push(row);
      else collector.mark(tag, false);
    },
  };
}

export function* readSheet(reader: TableReader, book: Workbook, name: string): Slices {
  const rows: string[][] = [];
  const path = book.sheets.get(name) ?? "";
  const slices = visitZippedXml(reader, book.archive, path, sheetVisitor(book, rows));
  for (;;) {
    const step = slices.next();
    unwrap(reader.add(packRows(rows.splice(0))));
    if (step.done) return step.value ? undefined : refuse(reader, "damaged");
    yield step.value;
  }
}
