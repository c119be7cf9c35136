// The entry of the page.

import { createApi } from "./api.ts";
import { listenToMirror } from "./control-input.ts";
import { acceptDrops } from "./files.ts";
import { markLanguage, wantedLanguage } from "./language.ts";
import { Loop } from "./loop.ts";
import { Mirror } from "./mirror.ts";
import { persist } from "./persistence.ts";
import { listenToPlot } from "./plot-input.ts";
import { answerRequests } from "./requests.ts";
import { openScreen, showNotice } from "./screen.ts";
import { startCore } from "./start.ts";

async function start(): Promise<Loop> {
  markLanguage(wantedLanguage());
  const canvas = document.createElement("canvas");
  canvas.setAttribute("aria-hidden", "true");
  const root = document.createElement("div");
  root.className = "mirror";

  const core = await startCore(canvas).catch((error: unknown) => {
    showNotice("page.no-wasm");
    throw error;
  });
  document.body.append(canvas, root);
  const loop = new Loop(core, new Mirror(root));
  openScreen(loop, canvas);
  await persist(loop);
  answerRequests(loop);
  listenToMirror(loop);
  listenToPlot(loop);
  acceptDrops(loop);
  loop.draw();
  return loop;
}

Object.assign(window, { clusterlab: createApi(start()) });
