export const isEmbedded = parent !== window;

/** Tells at once, or in a frame as soon as it is known, whether the page is in sight. */
export function watchVisibility(onChange: (visible: boolean) => void): void {
  if (!isEmbedded) {
    onChange(true);
    return;
  }
  // With no root given, this looks through all frames to the browser's own window.
  new IntersectionObserver((entries) => onChange(entries.at(-1)?.isIntersecting ?? false)).observe(
    document.documentElement,
  );
}
