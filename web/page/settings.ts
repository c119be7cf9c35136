// Brings the page in line with the settings of its address.

import type { SettingName } from "../setting-names.ts";
import { fragment, setting } from "./address.ts";
import { wantedLanguage } from "./language.ts";
import type { Loop } from "./loop.ts";
import { decodeScene } from "./scene-code.ts";
import { openScene } from "./scenes.ts";

/** An id is in lower case. Anything else is the code of a lesson file. */
const lessonScene = async (lesson: string) =>
  /^[a-z-]*$/.test(lesson) ? { version: 1, lesson } : decodeScene(lesson);

/** The scene comes before the news, as opening it would clear an alert about them. */
export async function applySettings(
  loop: Loop,
  names: readonly SettingName[],
  undoable: boolean,
): Promise<void> {
  if (names.includes("lang")) loop.core.setLanguage(wantedLanguage());
  // A scene may be part of a lesson, and then says so itself.
  const lesson = setting("lesson");
  const code = fragment().has("lesson") ? fragment().get("scene") : setting("scene");
  if (code !== null && !(names.includes("lesson") && !names.includes("scene"))) {
    if (names.includes("scene")) await openScene(loop.core, decodeScene(code), undoable);
  } else if (lesson && names.includes("lesson")) {
    await openScene(loop.core, lessonScene(lesson), undoable);
  }
  for (const topic of names) {
    if (topic === "hide" || topic === "projector") loop.tell({ [topic]: setting(topic) ?? "" });
  }
  loop.wake();
}
