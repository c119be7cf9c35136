import { unwrap } from "../bridge.ts";
import type { PageApi } from "../page.d.ts";
import { type SettingName, settingNames } from "../setting-names.ts";
import { changeAddress } from "./address.ts";
import type { Loop } from "./loop.ts";
import { sceneOf } from "./scenes.ts";
import { applySettings } from "./settings.ts";

/** `window.clusterlab`. It is there at once; its calls need `ready`. */
export function createApi(starting: Promise<Loop>): PageApi {
  let started: Loop | undefined;
  const ready = starting.then((loop) => {
    started = loop;
  });
  const loop = () => {
    if (!started) throw new Error("Clusterlab has not started yet. Await clusterlab.ready first.");
    return started;
  };
  const changed = () => {
    loop().wake();
    return loop().core;
  };
  const state = () => unwrap(changed().state());

  return {
    ready,
    state,
    async configure(settings) {
      await ready;
      const names = Object.keys(settings) as SettingName[];
      const bad = names.find(
        (name) => !settingNames.includes(name) || typeof settings[name] !== "string",
      );
      if (bad !== undefined)
        throw new Error(`Cannot set "${bad}". The settings are texts: ${settingNames}.`);
      changeAddress({ ...settings });
      await applySettings(loop(), names, true);
    },
    getScene: () => sceneOf(loop().core),
    setScene: (scene) => void unwrap(changed().setScene(scene, true)),
    step: () => changed().stepBy(1),
    back: () => changed().stepBy(-1),
    async finish() {
      await ready;
      changed().seekEnd();
      await loop().settled();
      return state();
    },
    on(event, listener) {
      if (event !== "change") throw new Error(`There is no event "${event}", only "change".`);
      let listening = true;
      const subscribe = () =>
        loop().onChange(() => listening && listener(unwrap(loop().core.state())));
      if (started) subscribe();
      else ready.then(subscribe);
      return () => {
        listening = false;
      };
    },
  };
}
