// Puts the page into one HTML file. The build does so, and the page does so again for a download.

export const settingsName = "clusterlab-settings";

/**
 * @param {string} shell index.html with its style inside
 * @param {string} program the source of the function that is the whole script
 * @param {string} [settings] in the form of a fragment, whose encoding leaves no markup in them
 */
export function singleFile(shell, program, settings = "") {
  const meta = `<meta name="${settingsName}" content="${settings.replaceAll("&", "&amp;")}" />`;
  return shell
    .replace(/<script src=.*>/, () => `<script>(${program})()</script>`)
    .replace("<title>", () => `${meta}\n    <title>`);
}
