/** One row of a Markdown table. */
export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export const threeDigits = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
