// `npm run bench -- fcm 10,000` measures only the rows whose name holds every word.
// The data are new each time, unless SEED is set.

import { randomInt } from "node:crypto";
import { availableParallelism, cpus } from "node:os";
import { compareWithPeers } from "./compare.mjs";
import { measureFeatures } from "./features.mjs";
import { measurePage } from "./page.mjs";
import { measurePageFeatures } from "./page-features.mjs";

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const isWanted = (name) => words.every((word) => name.toLowerCase().includes(word));

const seed = Number(process.env.SEED ?? randomInt(1, 1_000_000));

console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}, SEED=${seed}\n`,
);
if (!(await compareWithPeers(isWanted, seed))) process.exitCode = 1;
await measureFeatures(isWanted, seed);
await measurePage(isWanted);
await measurePageFeatures(isWanted);
