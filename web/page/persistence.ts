// Keeps the scene across a reload. It goes into the history entry, which belongs to one tab or
// frame and works in a sandbox, and into the address if it fits there.

import { settingNames } from "../setting-names.ts";
import { addressWith, fragment } from "./address.ts";
import type { Loop } from "./loop.ts";
import { codeOf, isSmall, packedSceneOf, sceneOf } from "./scenes.ts";
import { applySettings } from "./settings.ts";
import { isEmbedded } from "./visibility.ts";

/** Safari refuses more than 100 changes of the entry in 30 seconds. */
const restMilliseconds = 320;
const longRestMilliseconds = 2000;

// Chromium drops the entry's state if the address changes just as a reload begins. For that case a
// small scene has a spare copy, unless the page is a frame, which shares the tab's storage with others.
const spareKey = `clusterlab ${location.pathname}`;

function keepSpare(scene: object | null): void {
  try {
    sessionStorage.setItem(spareKey, JSON.stringify(scene));
  } catch {
    // The history entry has the scene in all but that case.
  }
}

function spareAfterReload(): object | null {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    return navigation?.type === "reload"
      ? JSON.parse(sessionStorage.getItem(spareKey) ?? "")
      : null;
  } catch {
    return null;
  }
}

/** Resolves once the scene of the history entry or the address is open. */
export async function persist(loop: Loop): Promise<void> {
  const { core } = loop;
  let stored = 0;
  let timer = 0;

  async function restore(undoable: boolean): Promise<void> {
    clearTimeout(timer);
    const kept = history.state?.scene ?? (undoable || isEmbedded ? null : spareAfterReload());
    if (kept) core.setScene(kept, undoable);
    // A new fragment without a scene must not bring back the one that is built into the file.
    const stays = (name: string) =>
      (name === "scene" || name === "lesson") && (kept || (undoable && !fragment().has(name)));
    const names = settingNames.filter((name) => !stays(name));
    await applySettings(loop, names, undoable);
    // A new history entry does not hold the scene yet.
    stored = undoable && !history.state?.scene ? -1 : core.revision();
  }

  /** False if the browser has no room for it. */
  function store(address?: string): boolean {
    if (stored === core.revision() && !address) return true;
    try {
      history.replaceState({ scene: packedSceneOf(core) }, "", address);
    } catch {
      return false;
    }
    stored = core.revision();
    return true;
  }

  async function storeAndLink(): Promise<void> {
    const [revision, address] = [core.revision(), location.href];
    // An address is copied and synchronised without a thought, so it gets no imported table.
    const scene = core.holdsImport() ? "" : await codeOf(core);
    if (revision !== core.revision() || address !== location.href) return;
    const relinks = scene || fragment().has("scene") || fragment().has("lesson");
    const link = relinks ? addressWith({ lesson: "", scene }) : undefined;
    if (isSmall(core)) return void store(link);
    if (link) history.replaceState(stored === revision ? history.state : null, "", link);
    // A large scene waits until the page is left, as storing it would hold up frames. But Safari on
    // iOS does not announce that.
    if (matchMedia("(pointer: coarse)").matches) {
      timer = window.setTimeout(() => store(), longRestMilliseconds);
    }
  }

  await restore(false);
  addEventListener("hashchange", () => restore(true));
  loop.onChange(() => {
    clearTimeout(timer);
    if (stored !== core.revision()) timer = window.setTimeout(storeAndLink, restMilliseconds);
  });
  document.addEventListener("visibilitychange", () => document.hidden && store());
  if (!isEmbedded)
    addEventListener("pagehide", () => keepSpare(isSmall(core) ? sceneOf(core) : null));
  addEventListener("beforeunload", (event) => {
    clearTimeout(timer);
    if (!store()) event.preventDefault();
  });
}
