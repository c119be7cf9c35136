// What the core asks of the browser, by name. A text that is returned goes back as the reply.

import { addressWith } from "./address.ts";
import { chooseFile, download } from "./files.ts";
import type { Loop } from "./loop.ts";
import { codeOf, sceneOf } from "./scenes.ts";

const handlers: Record<string, (text: string, loop: Loop) => unknown> = {
  language: (lang) => history.replaceState(history.state, "", addressWith({ lang })),

  focus: (id, loop) => loop.mirror.elementOf(id)?.focus(),

  async link(_, { core }) {
    const scene = await codeOf(core);
    return scene && addressWith({ scene });
  },

  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return "share.copied";
    } catch {
      return "share.copy-refused";
    }
  },

  save(_, { core }) {
    const json = new Blob([JSON.stringify(sceneOf(core))], { type: "application/json" });
    download("clusterlab-scene.json", json);
  },

  open: (_, loop) => chooseFile(loop),
};

export function answerRequests(loop: Loop): void {
  loop.onRequest = async ({ name, text }) => {
    const reply = await handlers[name]?.(text, loop);
    if (typeof reply === "string") loop.send({ type: "reply", request: name, text: reply });
  };
}
