// Files and links of format version 1 must open, whole, in every later release. Never edit them.

import { readFileSync } from "node:fs";
import { expect, test } from "./support.mjs";

const read = (path) => JSON.parse(readFileSync(`tests/fixtures/${path}.json`, "utf8"));

test("every kind of version 1 file and link opens, and ends where it must", async ({
  lab,
  page,
}) => {
  for (const [name, { code, end }] of Object.entries(read("version-1"))) {
    const file = read(`version-1/${name}`);
    await lab.open(`#scene=${code}`);
    const fromLink = await lab.scene();
    expect(fromLink, name).toMatchObject(file);
    await lab.setScene(file);
    expect(await lab.scene(), name).toEqual(fromLink);
    const { objective } = await page.evaluate(() => clusterlab.finish());
    expect(objective, name).toEqual(end === null ? null : expect.closeTo(end, 5));
  }
});
