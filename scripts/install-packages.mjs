// Runs before the other scripts, which import npm packages.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./lib/shell.mjs";

const installed = join(root, "node_modules", ".package-lock.json");
const wanted = join(root, "package-lock.json");
if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(wanted).mtimeMs) {
  await run("npm", ["ci", "--include=dev"]);
}
