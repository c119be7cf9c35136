// The settings in the fragment of the page's address.

export const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The page's address with some settings changed. An empty value removes its setting. */
export function addressWith(changes: Record<string, string>): string {
  const settings = fragment();
  for (const [key, value] of Object.entries(changes)) {
    settings.delete(key);
    if (value) settings.set(key, value);
  }
  // The scene goes last, so that a cut-off link is always noticed.
  const ordered = [...settings].sort(([a], [b]) => Number(a === "scene") - Number(b === "scene"));
  const address = new URL(location.href);
  address.hash = new URLSearchParams(ordered).toString();
  return address.href;
}
