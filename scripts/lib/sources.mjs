import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** Every C++ file of the project, from its root. */
export const cppFiles = ["src", "tests"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[ch]pp$/.test(file))
    .map((file) => join(folder, file)),
);
