// `npm run prove-package`: installs the package outside the checkout. The git URL gives the last
// commit, and builds it anew.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const root = process.cwd();
const outputOf = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8" }).trim();

const sources = {
  "the tarball": (folder) =>
    join(folder, outputOf(root, "npm", "pack", "--pack-destination", folder).split("\n").at(-1)),
  "a git URL": () => `git+${pathToFileURL(root)}#${outputOf(root, "git", "rev-parse", "HEAD")}`,
};

const program = `import { load } from "clusterlab";
const lab = await load();
console.log(lab.cluster([[1, 1], [1, 2], [3, 1], [4, 3]], { start: { labels: [0, 0, 1, 1] } }).objective);`;

const typed = `import type { Scene } from "clusterlab/page";
import "clusterlab/embed";
const scene: Scene = window.clusterlab.getScene();
await document.querySelector("cluster-lab")?.setScene(scene);
// @ts-expect-error
scene.version = 2;`;

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name}`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "clusterlab-user-"));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    outputOf(folder, "npm", "install", source(folder));

    writeFileSync(join(folder, "use.js"), program);
    assert.equal(outputOf(folder, process.execPath, "use.js"), "3");
    writeFileSync(join(folder, "use.ts"), `${program}\n${typed}`);
    outputOf(
      folder,
      join(root, "node_modules/.bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "use.ts",
    );
    assert.match(
      readFileSync(join(folder, "node_modules/clusterlab/dist/NOTICES.txt"), "utf8"),
      /Omar Cornut[\s\S]*papaparse/,
    );

    const env = { ...process.env, PORT: "0" };
    const server = spawn("npx", ["--no", "clusterlab"], { cwd: folder, env, detached: true });
    t.after(() => process.kill(-server.pid));
    const [address] = `${await once(server.stdout, "data")}`.match(/http:\/\/127\.0\.0\.1:\d+\//);
    assert.match(await (await fetch(address)).text(), /<title>Clusterlab/);
  });
}
