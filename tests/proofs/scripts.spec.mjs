// `npm run prove-scripts`: has the real R and Python run the scripts that the page exports.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { condaEnvironment } from "../../scripts/lib/conda.mjs";
import { download, hostileNames } from "../browser/downloads.mjs";
import { fourObjects } from "../browser/host.mjs";
import { expect, test } from "../browser/support.mjs";

const tools = {
  R: [join(await condaEnvironment("e1071"), "bin", "Rscript"), "--vanilla"],
  Python: [join(await condaEnvironment("peers"), "bin", "python"), "-I"],
};

const same = /Same centres/;
const line = (...values) => values.map((value) => [value]);

/** Changes to the first screen's scene, or a whole scene; then what R and Python print. */
const cases = {
  "K-Means": [{}, same, same],
  "K-Means from a random partition": [{ start: "random-partition", k: 2 }, same, same],
  "K-Means at its iteration limit": [{ maxIterations: 1, start: "first-rows" }, same, same],
  "hostile names": [{ ...fourObjects, names: hostileNames, columns: ['"', "\\"] }, same, same],
  "one cluster in one column": [{ points: line(5, 7), k: 1 }, same, same],
  "a tie": [{ points: line(0, 2, 5), start: { centers: line(0, 4) } }, same, /centres/],
  "an empty cluster": [
    { points: line(0, 2, 5), start: { centers: line(0, 99) } },
    /NaN[\s\S]*Other centres/,
    same,
  ],
  "a dropped cluster": [
    { points: line(0, 2, 5), start: { centers: line(0, 99) }, emptyCluster: "drop" },
    /Other centres/,
    /Other centres/,
  ],
  "equal centres": [
    { points: line(0, 2, 5), start: { centers: line(1, 1) } },
    /not distinct/,
    /centres/,
  ],
  "fuzzy c-means": [{ method: "fcm" }, same, same],
  "fuzzy c-means at m = 3, stopped early": [{ method: "fcm", m: 3, maxIterations: 2 }, same, same],
  "fuzzy c-means from a partition": [{ ...fourObjects, method: "fcm" }, same, same],
  "fuzzy c-means at m = 1": [{ method: "fcm", m: 1 }, same, same],
  "fuzzy c-means from equal centres": [
    { points: line(0, 2, 5), method: "fcm", start: { centers: line(1, 1) } },
    /not distinct/,
    same,
  ],
};

for (const [name, [scene, ...outputs]] of Object.entries(cases)) {
  test(name, async ({ lab, page }) => {
    await lab.open();
    await lab.setScene(scene.points ? scene : { ...(await lab.scene()), ...scene });
    await lab.press("Export");
    for (const [tool, [program, option]] of Object.entries(tools)) {
      const { path } = await download(page, new RegExp(`^${tool} with`));
      const env = { ...process.env, LC_ALL: "C.UTF-8" };
      const { stdout, stderr } = spawnSync(program, [option, path], { encoding: "utf8", env });
      expect(stdout + stderr, tool).toMatch(outputs.shift());
    }
  });
}
