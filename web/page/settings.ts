// Brings the page in line with the settings of its address.

import type { SettingName } from "../setting-names.ts";
import { setting } from "./address.ts";
import { wantedLanguage } from "./language.ts";
import type { Loop } from "./loop.ts";
import { decodeScene } from "./scene-code.ts";
import { openScene } from "./scenes.ts";

/** The scene comes before the news, as opening it would clear an alert about them. */
export async function applySettings(
  loop: Loop,
  names: readonly SettingName[],
  undoable: boolean,
): Promise<void> {
  if (names.includes("lang")) loop.core.setLanguage(wantedLanguage());
  const code = setting("scene");
  if (names.includes("scene") && code !== null) {
    await openScene(loop.core, decodeScene(code), undoable);
  }
  for (const topic of names) {
    if (topic !== "lang" && topic !== "scene") loop.tell({ [topic]: setting(topic) ?? "" });
  }
  loop.wake();
}
