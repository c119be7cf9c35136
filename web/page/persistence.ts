// Keeps the scene across a reload. It goes into the history entry, which belongs to one tab or
// frame and works in a sandbox, and into the address if it fits there.

import { settingNames } from "../setting-names.ts";
import { addressWith, fragment } from "./address.ts";
import type { Loop } from "./loop.ts";
import { codeOf, isSmall, packedSceneOf } from "./scenes.ts";
import { applySettings } from "./settings.ts";

const restMilliseconds = 300;

/** Resolves once the scene of the history entry or the address is open. */
export async function persist(loop: Loop): Promise<void> {
  const { core } = loop;
  let stored = 0;
  let timer = 0;

  async function restore(undoable: boolean): Promise<void> {
    clearTimeout(timer);
    const kept = history.state?.scene;
    if (kept) core.setScene(kept, undoable);
    // A new fragment without a scene must not bring back the one that is built into the file.
    const keepsScene = kept || (undoable && !fragment().has("scene"));
    const names = settingNames.filter((name) => name !== "scene" || !keepsScene);
    await applySettings(loop, names, undoable);
    stored = core.revision();
  }

  /** False if the browser has no room for it. */
  function store(): boolean {
    if (stored === core.revision()) return true;
    try {
      history.replaceState({ scene: packedSceneOf(core) }, "");
    } catch {
      return false;
    }
    stored = core.revision();
    return true;
  }

  async function storeAndLink(): Promise<void> {
    const [revision, address] = [core.revision(), location.href];
    const scene = await codeOf(core);
    if (revision !== core.revision() || address !== location.href) return;
    // A large scene waits until the page is left, as storing it would hold up frames.
    if (isSmall(core)) store();
    if (scene || fragment().has("scene")) {
      history.replaceState(isSmall(core) ? history.state : null, "", addressWith({ scene }));
    }
  }

  await restore(false);
  addEventListener("hashchange", () => restore(true));
  loop.onChange(() => {
    clearTimeout(timer);
    if (stored !== core.revision()) timer = window.setTimeout(storeAndLink, restMilliseconds);
  });
  document.addEventListener("visibilitychange", () => document.hidden && store());
  addEventListener("beforeunload", (event) => store() || event.preventDefault());
}
