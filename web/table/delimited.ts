// A CSV or TSV file's bytes as rows of cells.

import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import Papa from "papaparse";
import { unwrap } from "../bridge.ts";
import { type Detector, detectEncoding } from "./encoding.ts";
import {
  chunksOf,
  packRows,
  refuse,
  type Slices,
  type TableReader,
  within,
  withoutMarks,
} from "./reader.ts";

const chunkSize = 1 << 15;
const sampleRows = 60;
/** A row that goes on for longer has lost its closing quote. */
const longestRow = 1 << 21;

const withLineFeeds = (text: string) => withoutMarks(text).replace(/\r+\n|\r/g, "\n");

function split(text: string, separator: string, isComplete: boolean, preview = 0) {
  // The text holds no such mark, so a file of one column is never split.
  const parser = new Papa.Parser({ delimiter: separator || "\x1f", newline: "\n", preview });
  return parser.parse(text, 0, !isComplete) as Papa.ParseResult<string[]>;
}

function decoderFor(reader: TableReader, encoding: string) {
  try {
    const decoder = new TextDecoder(encoding);
    decoder.decode(new Uint8Array(0));
    return decoder;
  } catch {
    return refuse(reader, "encoding", encoding);
  }
}

function* addRows(reader: TableReader, bytes: Uint8Array, encoding: string, separator: string) {
  const decoder = decoderFor(reader, encoding);
  let unfinishedRow = "";
  let unfinishedBreak = "";
  for (const [chunk, share] of chunksOf(bytes, chunkSize)) {
    const isLast = share === 1;
    const decoded = unfinishedBreak + decoder.decode(chunk, { stream: !isLast });
    unfinishedBreak = !isLast && decoded.endsWith("\r") ? "\r" : "";
    const text = unfinishedRow + withLineFeeds(unfinishedBreak ? decoded.slice(0, -1) : decoded);
    const { data, errors, meta } = split(text, separator, isLast);
    const faultyRow = errors[0]?.row ?? data.length;
    unwrap(reader.add(packRows(data.slice(0, faultyRow))));
    unfinishedRow = text.slice(meta.cursor);
    if (faultyRow < data.length || unfinishedRow.length > longestRow) refuse(reader, "quote");
    yield share;
  }
}

export function* readDelimited(
  reader: TableReader,
  bytes: Uint8Array,
  file: { separators: string[]; detector: Detector; encoding: string | undefined },
): Slices {
  const label =
    getBOMEncoding(bytes) ??
    file.encoding ??
    (yield* within(0, 0.1, detectEncoding(file.detector, bytes)));
  const decoder = decoderFor(reader, label);
  const headBytes = bytes.subarray(0, 2 * chunkSize);
  const head = withLineFeeds(decoder.decode(headBytes));
  const isWhole = headBytes.length === bytes.length || !head.includes("\n");
  const splits = file.separators.map((separator) =>
    packRows(split(head, separator, isWhole, sampleRows).data.slice(0, sampleRows)),
  );
  yield 0.1;
  const separator = unwrap(reader.beginText(decoder.encoding, head, splits));
  yield* within(0.1, 1, addRows(reader, bytes, label, separator));
}
