import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { cache, Failure, findProgram, root, run } from "./shell.mjs";

/**
 * Installs toolchain/NAME.yml once for each content of that file.
 * @param {string} name
 * @returns {Promise<string>} the environment's prefix
 */
export async function condaEnvironment(name) {
  const file = join(root, "toolchain", `${name}.yml`);
  const hash = createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 10);
  const prefix = join(cache, `${name}-${hash}`);
  const complete = join(prefix, ".complete");
  if (existsSync(complete)) return prefix;

  const client =
    findProgram("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!client) {
    throw new Failure(
      "Clusterlab installs its compiler with a conda client, and none is on your PATH.\n" +
        "Install micromamba (https://mamba.readthedocs.io), mamba or conda, then run this again.",
    );
  }
  console.log(`Installing toolchain/${name}.yml into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const create = basename(client) === "micromamba" ? ["create"] : ["env", "create"];
  await run(client, [...create, "--quiet", "--prefix", prefix, "--file", file], {
    env: {
      CONDA_PKGS_DIRS: join(cache, "packages"),
      ...process.env,
      CONDA_ALWAYS_YES: "true",
      MAMBA_ALWAYS_YES: "true",
    },
  });
  writeFileSync(complete, "");
  return prefix;
}
