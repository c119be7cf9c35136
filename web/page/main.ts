// The entry of the page.

import { createApi } from "./api.ts";
import { listenToMirror } from "./control-input.ts";
import { acceptDropsAndPastes } from "./files.ts";
import { markLanguage, wantedLanguage } from "./language.ts";
import { Loop } from "./loop.ts";
import { serveParent } from "./messages.ts";
import { Mirror } from "./mirror.ts";
import { persist } from "./persistence.ts";
import { listenToPlot } from "./plot-input.ts";
import { answerRequests } from "./requests.ts";
import { Screen, showNotice } from "./screen.ts";
import { startCore } from "./start.ts";
import { gateTouch } from "./touch-gate.ts";
import { isEmbedded } from "./visibility.ts";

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
  const screen = new Screen(loop, canvas);
  await persist(loop);
  answerRequests(screen);
  listenToMirror(loop);
  listenToPlot(loop);
  if (isEmbedded) gateTouch(loop);
  acceptDropsAndPastes(loop);
  loop.draw();
  return loop;
}

window.clusterlab = createApi(start());
if (isEmbedded) serveParent(window.clusterlab);
