// npm runs this before it packs, which includes an install from a git URL. It also runs it after
// every install inside the checkout, where nothing is to be built.

import { realpathSync } from "node:fs";
import { root, run } from "./lib/shell.mjs";

const { npm_command: command = "", npm_config_local_prefix: project = root } = process.env;
const installsHere =
  !["pack", "publish"].includes(command) && realpathSync(project) === realpathSync(root);
if (!installsHere) await run("npm", ["run", "build"]);
