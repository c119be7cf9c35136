// One XML file of a zip archive, unpacked and parsed piece by piece.

import { Unzip, UnzipInflate } from "fflate";
import { Parser } from "saxen";
import { chunksOf, refuse, type Slices, type TableReader } from "./reader.ts";

export type Attributes = Record<string, string | undefined>;

/** Tags come without their namespace's prefix. */
export interface XmlVisitor {
  open?(tag: string, attributes: () => Attributes, decode: (text: string) => string): void;
  text?(text: string): void;
  close?(tag: string): void;
}

const chunkSize = 1 << 13;
const largestUnpackedMegabytes = 1000;

const localName = (tag: string) => tag.slice(tag.indexOf(":") + 1);

function parserFor(visitor: XmlVisitor): Parser {
  const parser = new Parser();
  parser.on("openTag", (tag, attributes, decode) =>
    visitor.open?.(localName(tag), attributes, decode),
  );
  parser.on("closeTag", (tag) => visitor.close?.(localName(tag)));
  parser.on("text", (text, decode) => visitor.text?.(decode(text)));
  return parser;
}

/** False if the archive has no file at `path`. */
export function* visitZippedXml(
  reader: TableReader,
  archive: Uint8Array,
  path: string,
  visitor: XmlVisitor,
): Slices<boolean> {
  const parser = parserFor(visitor);
  const decoder = new TextDecoder();
  const part = { found: false, ended: false, size: 0 };
  const unzip = new Unzip((file) => {
    if (part.found || file.name !== path) return;
    part.found = true;
    file.ondata = (error, bytes, isLast) => {
      if (error) throw error;
      part.size += bytes.length;
      parser.write(decoder.decode(bytes, { stream: !isLast }));
      if (isLast) parser.end();
      part.ended = isLast;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (const [chunk, share] of chunksOf(archive, chunkSize)) {
    try {
      unzip.push(chunk, share === 1);
    } catch {
      refuse(reader, "damaged");
    }
    if (part.size > largestUnpackedMegabytes * 1e6) {
      refuse(reader, "unpacked-size", String(largestUnpackedMegabytes));
    }
    if (part.ended) return true;
    yield share;
  }
  return part.found && refuse(reader, "damaged");
}
