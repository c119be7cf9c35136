// Writes a synthetic table as German Excel saves it, and what R makes of it.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { condaEnvironment } from "./lib/conda.mjs";
import { gaussianGroups } from "./lib/gaussian-groups.mjs";
import { outputOf, root } from "./lib/shell.mjs";

/** @param {number} value */
const german = (value) => value.toFixed(2).replace(".", ",");

const rows = gaussianGroups({ size: 120, dimensions: 3, groups: 3, seed: 5 }).map(
  ([age = 0, spending = 0, rating = 0], index) => [
    `Kundin ${index + 1}`,
    index % 31 === 7 ? "k. A." : german(45 + 4 * age),
    index % 47 === 11 ? "" : german(120 + 9 * spending),
    german(50 + 5 * rating),
  ],
);
const lines = [
  ["Synthetische Kundenbefragung März", "", "", ""],
  ["", "", "", ""],
  ["Name", "Alter", "Ausgaben", "Zufriedenheit (Größe)"],
  ...rows,
];
const file = join(root, "tests", "fixtures", "german-excel.csv");
writeFileSync(file, lines.map((cells) => `${cells.join(";")}\r\n`).join(""), "latin1");

const rscript = join(await condaEnvironment("peers"), "bin", "Rscript");
const answer = outputOf(rscript, ["--vanilla", "scripts/peers/two-stage.R", file, "3"]);
writeFileSync(join(root, "tests", "fixtures", "german-excel.json"), answer);
