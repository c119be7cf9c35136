// The scene in the forms that the Share dialog offers.

import { encode } from "uqr";
import type { Core, News } from "#page";
import { shell } from "#page-assets";
import { addressWith, settingsWith } from "./address.ts";
import { encodeScene } from "./scene-code.ts";
import { codeOf, sceneOf } from "./scenes.ts";
import { singleFile } from "./single-file.mjs";

/** scripts/lib/bundle.mjs wraps the whole script in this function, so its source needs no request. */
declare const clusterlabProgram: () => void;

/** What the largest QR code holds. */
const longestQrText = 2953;

function qrModules(link: string): string {
  if (!link || link.length > longestQrText) return "";
  return encode(link, { ecc: "L", border: 4 }).data.flat().map(Number).join("");
}

export async function linkNews(core: Core, hide: string): Promise<News> {
  const code = await codeOf(core);
  const link = code && addressWith({ hide, lesson: "", projector: "", scene: code });
  const isLocal =
    !/^https?:$/.test(location.protocol) || /^(localhost|127\.0\.0\.1)$/.test(location.hostname);
  return { code, link, qr: qrModules(link), local: isLocal ? "1" : "" };
}

export async function pageWithScene(core: Core, hide: string): Promise<Blob> {
  const scene = await encodeScene(sceneOf(core));
  const settings = settingsWith({
    hide,
    lang: document.documentElement.lang,
    lesson: "",
    projector: "",
    scene,
  });
  return new Blob([singleFile(shell, `${clusterlabProgram}`, settings)], { type: "text/html" });
}

/** The scene code in a pasted code, link or iframe snippet. Mail programs break long lines. */
export function pastedCode(text: string): string {
  if (text.trimStart().startsWith("{")) return text;
  const joined = text.replace(/\s/g, "");
  const inLink = joined.match(/[#&;]scene=([^&"<>]*)/);
  return inLink ? (new URLSearchParams(`scene=${inLink[1]}`).get("scene") ?? "") : joined;
}
