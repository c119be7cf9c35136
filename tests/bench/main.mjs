// `npm run bench -- fcm 10,000` measures only the rows whose name holds every word.

import { availableParallelism, cpus } from "node:os";
import { compareWithPeers } from "./compare.mjs";
import { measurePage } from "./page.mjs";

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const isWanted = (name) => words.every((word) => name.toLowerCase().includes(word));

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}\n`);
if (!compareWithPeers(isWanted)) process.exitCode = 1;
await measurePage(isWanted);
