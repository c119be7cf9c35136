// A scene as the text in a link: JSON, deflated with zlib's checksum, in URL-safe Base64.

import { bytesOf, fromBase64, streamOf, toBase64 } from "./bytes.ts";

export const mostSceneBytes = 200_000_000;

/** Its message is a key of the translation files. */
export class Refusal extends Error {}

export async function encodeScene(scene: object): Promise<string> {
  const deflated = streamOf(JSON.stringify(scene)).pipeThrough(new CompressionStream("deflate"));
  const base64 = toBase64(await bytesOf(deflated));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function parseScene(json: string, refusalKey: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(refusalKey);
  }
}

/** Also takes plain JSON, which people can type. */
export async function decodeScene(code: string): Promise<unknown> {
  if (code.trimStart().startsWith("{")) return parseScene(code, "error.scene.not-json");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostSceneBytes) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const deflated = fromBase64(code.replaceAll("-", "+").replaceAll("_", "/"));
    // A decompressor unpacks each chunk whole, and one byte can become a thousand.
    const pieces = new ReadableStream<BufferSource>({
      start(controller) {
        for (let at = 0; at < deflated.length; at += 4096) {
          controller.enqueue(deflated.subarray(at, at + 4096));
        }
        controller.close();
      },
    });
    const json = pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return await new Response(json).json();
  } catch {
    throw new Refusal(size > mostSceneBytes ? "error.scene.size" : "error.link.damaged");
  }
}
