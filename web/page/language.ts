import { texts } from "#page-assets";
import { setting } from "./address.ts";

/** That of the address, or else the browser's first that the page speaks, or else English. */
export function wantedLanguage(): string {
  const wishes = [setting("lang") ?? "", ...navigator.languages];
  const codes = wishes.map((wish) => wish.slice(0, 2).toLowerCase());
  return codes.find((code) => Object.hasOwn(texts, code)) ?? "en";
}

export const textsOfPage = (): Record<string, string> => texts[document.documentElement.lang] ?? {};

/** For the few sentences that are needed where the core cannot show them. */
export const textOf = (key: string): string => textsOfPage()[key] ?? key;

export function markLanguage(code: string): void {
  if (document.documentElement.lang !== code) document.documentElement.lang = code;
  if (document.title !== textOf("page.title")) document.title = textOf("page.title");
}
