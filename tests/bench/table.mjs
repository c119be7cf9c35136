/** One row of a Markdown table. */
export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
