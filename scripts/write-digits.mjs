// Writes web/data/digits.json from the copy of the optical digits that comes with scikit-learn.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { condaEnvironment } from "./lib/conda.mjs";
import { root } from "./lib/shell.mjs";

const program = `
import json, sklearn.datasets
data = sklearn.datasets.load_digits()
print(json.dumps([data.target.tolist(), data.data.T.tolist()]))`;
const python = join(await condaEnvironment("peers"), "bin", "python");

/** @type {[number[], number[][]]} */
const [digits, blocks] = JSON.parse(
  execFileSync(python, ["-I", "-c", program], { encoding: "utf8" }),
);

const file = {
  credit:
    "Optical Recognition of Handwritten Digits, by E. Alpaydin and C. Kaynak (1998). UCI Machine Learning Repository, https://archive.ics.uci.edu/ml/datasets/Optical+Recognition+of+Handwritten+Digits\n\nLicensed under CC BY 4.0, https://creativecommons.org/licenses/by/4.0/\n\nThese are the 1,797 digits that come with scikit-learn. Only their notation was changed: each text of “blocks” is one block of all digits, with the letters a to q for the counts 0 to 16.",
  digits: digits.join(""),
  // Block by block they compress better than digit by digit.
  blocks: blocks.map((counts) => counts.map((count) => "abcdefghijklmnopq"[count]).join("")),
};
writeFileSync(join(root, "web/data/digits.json"), `${JSON.stringify(file, null, 2)}\n`);
