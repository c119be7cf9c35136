// The settings in the fragment of the page's address, and those built into a downloaded file.

import { settingsName } from "./single-file.mjs";

export const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

const builtIn = new URLSearchParams(
  document.querySelector<HTMLMetaElement>(`meta[name=${settingsName}]`)?.content,
);

/** The address wins over the file. */
export const setting = (key: string): string | null => fragment().get(key) ?? builtIn.get(key);

/** An empty value removes its setting. */
function changed(settings: URLSearchParams, changes: Record<string, string>): string {
  for (const [key, value] of Object.entries(changes)) {
    settings.delete(key);
    if (value || (builtIn.has(key) && key !== "scene")) settings.set(key, value);
  }
  // The scene goes last, so that a cut-off link is always noticed.
  const ordered = [...settings].sort(([a], [b]) => Number(a === "scene") - Number(b === "scene"));
  return new URLSearchParams(ordered).toString().replaceAll("%2C", ",");
}

/** The page's address with some settings changed. */
export function addressWith(changes: Record<string, string>): string {
  const address = new URL(location.href);
  address.hash = changed(fragment(), changes);
  return address.href;
}

/** All settings in force, some of them changed, in the form of a fragment. */
export const settingsWith = (changes: Record<string, string>): string =>
  changed(new URLSearchParams(Object.fromEntries([...builtIn, ...fragment()])), changes);

export function changeAddress(changes: Record<string, string>): void {
  history.replaceState(history.state, "", addressWith(changes));
}
