// Takes scenes out of the core and into it.

import type { Core } from "#page";
import { bridgeHelpers, unwrap } from "../bridge.ts";
import type { Scene } from "../page.d.ts";
import { encodeScene, Refusal } from "./scene-code.ts";

/** Firefox's address bar shows no longer ones. */
const longestCode = 64_000;
/** A scene with more numbers is not worth trying as a link, or storing after each change. */
const mostLinkValues = 40_000;

/** Typed arrays become lists, and NaN, which stands for a missing label, becomes null. */
function plain(value: unknown): unknown {
  if (ArrayBuffer.isView(value)) {
    return Array.from(value as Float64Array, (number) => (Number.isNaN(number) ? null : number));
  }
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value))
    return Array.isArray(value[0]) || typeof value[0] !== "object" ? value : value.map(plain);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, plain(field)]));
}

export const sceneOf = (core: Core): Scene => plain(unwrap(core.getScene(bridgeHelpers))) as Scene;

/** With each table of numbers in one typed array, which is much quicker to store than JSON. */
export function packedSceneOf(core: Core): object {
  const scene = unwrap(
    core.getScene({
      ...bridgeHelpers,
      unpackRows: (data: Float64Array, dimensions: number) =>
        data.length > 0 ? { data: data.slice(), dimensions } : [],
    }),
  ) as Scene;
  // The reader wants null for an unpainted point, which a typed array cannot hold.
  return { ...scene, start: plain(scene.start), pinned: plain(scene.pinned) };
}

export const isSmall = (core: Core): boolean => core.sceneSize() <= mostLinkValues;

/** Empty if the scene is too large for a link. */
export async function codeOf(core: Core): Promise<string> {
  const code = isSmall(core) ? await encodeScene(sceneOf(core)) : "";
  return code.length <= longestCode ? code : "";
}

/** The page shows why a scene is refused, and stays as it was. */
export async function openScene(
  core: Core,
  reading: Promise<unknown>,
  undoable: boolean,
): Promise<void> {
  try {
    core.setScene(await reading, undoable);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    core.alert(error.message);
  }
}
