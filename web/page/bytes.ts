import { XzReadableStream } from "xz-decompress";

export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> => {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
};

export function toBase64(bytes: Uint8Array): string {
  const piece = 8192;
  let binary = "";
  for (let at = 0; at < bytes.length; at += piece) {
    binary += String.fromCharCode(...bytes.subarray(at, at + piece));
  }
  return btoa(binary);
}

export const streamOf = (content: BlobPart): ReadableStream<Uint8Array<ArrayBuffer>> =>
  new Response(content).body as ReadableStream<Uint8Array<ArrayBuffer>>;

export const bytesOf = async (stream: ReadableStream): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await new Response(stream).arrayBuffer());

/** What scripts/lib/page-assets.mjs has packed. */
export const unpack = (packed: string) =>
  bytesOf(new XzReadableStream(streamOf(fromBase64(packed))));
