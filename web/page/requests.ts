// What the core asks of the browser, by name. What a handler returns goes back as news.

import type { News, Request } from "#page";
import { changeAddress } from "./address.ts";
import { chooseFile, download } from "./files.ts";
import { endImport, readAgain } from "./import.ts";
import { pngOf, svgOf } from "./pictures.ts";
import { decodeScene } from "./scene-code.ts";
import { openScene, sceneOf } from "./scenes.ts";
import type { Screen } from "./screen.ts";
import { linkNews, pageWithScene, pastedCode } from "./sharing.ts";
import { isEmbedded } from "./visibility.ts";

/** A sandbox drops a download without a word, so a frame cannot know that it worked. */
function save(name: string, content: Blob | null): News {
  if (!content) return { status: "export.no-webgl" };
  download(`clusterlab-${name}`, content);
  return { status: isEmbedded ? "export.saved-in-frame" : "export.saved" };
}

async function copy({ text, subject }: Request): Promise<News> {
  try {
    await navigator.clipboard.writeText(text);
    return { status: `${subject}.copied` };
  } catch {
    return { status: "share.copy-refused" };
  }
}

async function toggleFullscreen(): Promise<void> {
  if (document.fullscreenElement) await document.exitFullscreen();
  else await document.documentElement.requestFullscreen();
}

export function answerRequests(screen: Screen): void {
  const { loop } = screen;
  const { core } = loop;
  const handlers: Record<string, (request: Request) => unknown> = {
    language: ({ text }) => changeAddress({ lang: text }),
    projector: ({ text }) => changeAddress({ projector: text }),
    fullscreen: () => toggleFullscreen().catch(() => core.alert("error.fullscreen")),
    focus: ({ text }) => loop.mirror.elementOf(text)?.focus(),
    "scroll-to-top": ({ text }) => void loop.mirror.elementOf(text)?.scrollTo(0, 0),
    copy,
    link: ({ text }) => linkNews(core, text),
    html: async ({ text }) => save("scene.html", await pageWithScene(core, text)),
    save: () =>
      save("scene.json", new Blob([JSON.stringify(sceneOf(core))], { type: "application/json" })),
    // A text loses its byte-order mark on the way out of WebAssembly, and Excel needs it.
    text: ({ text, subject }) =>
      save(subject, new Blob([subject.endsWith(".csv") ? "\uFEFF" : "", text])),
    svg: ({ subject }) => save(subject, svgOf(core)),
    png: async ({ subject }) => save(subject, await pngOf(screen)),
    "read-again": ({ data }) => readAgain(loop, data as object),
    "end-import": endImport,
    open: () => chooseFile(loop),
    paste: ({ text }) => openScene(core, decodeScene(pastedCode(text)), true),
  };
  loop.onRequest = async (request) => {
    loop.tell(((await handlers[request.name]?.(request)) ?? {}) as News);
  };

  const tellFullscreen = () => loop.tell({ fullscreen: document.fullscreenElement ? "on" : "off" });
  if (document.fullscreenEnabled) tellFullscreen();
  document.addEventListener("fullscreenchange", tellFullscreen);
}
