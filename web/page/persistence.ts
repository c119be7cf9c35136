// Keeps the scene across a reload. It goes into the history entry, which belongs to one tab or
// frame and works in a sandbox, and into the address if it fits there.

import { addressWith, fragment } from "./address.ts";
import { wantedLanguage } from "./language.ts";
import type { Loop } from "./loop.ts";
import { decodeScene } from "./scene-code.ts";
import { codeOf, isSmall, openScene, packedSceneOf } from "./scenes.ts";

const restMilliseconds = 300;

/** Resolves once the scene of the history entry or the address is open. */
export async function persist(loop: Loop): Promise<void> {
  const { core } = loop;
  let stored = 0;
  let timer = 0;

  async function restore(undoable: boolean): Promise<void> {
    clearTimeout(timer);
    core.setLanguage(wantedLanguage());
    const code = fragment().get("scene");
    if (history.state?.scene) core.setScene(history.state.scene, undoable);
    else if (code !== null) await openScene(core, decodeScene(code), undoable);
    stored = core.revision();
    loop.wake();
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
