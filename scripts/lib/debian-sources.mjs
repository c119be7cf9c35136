import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { cache, Failure, findProgram, outputOf, run } from "./shell.mjs";

const keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";

/** The same versions as the tags in cmake/Dependencies.cmake. */
const packages = [
  {
    name: "imgui",
    version: "1.90.1+ds-1",
    sha256: "ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c",
  },
  {
    name: "catch2",
    version: "3.7.1-0.5",
    sha256: "c991b247a1a0d7bb9c39aa35faf0fe9e19764213f28ffba3109388e62ee0269c",
  },
];

/** @param {(typeof packages)[number]} source */
const folderOf = (source) => join(cache, `${source.name}-${source.version}`);

function debianArchive() {
  if (!findProgram("apt-get") || !fs.existsSync(keyring)) return undefined;
  const format = ["--no-release-info", "--format", "$(REPO_URI)"];
  const uris = outputOf("apt-get", ["indextargets", ...format]).split("\n");
  return uris.find((uri) => /\/debian\/?$/.test(uri));
}

/**
 * Uses a source list and a state folder of its own, so the system's apt stays as it is.
 * @param {string} archive
 */
async function download(archive) {
  const work = join(cache, "apt");
  fs.rmSync(work, { recursive: true, force: true });
  fs.mkdirSync(join(work, "lists", "partial"), { recursive: true });
  const list = join(work, "sources.list");
  fs.writeFileSync(list, `deb-src [signed-by=${keyring}] ${archive} trixie main\n`);
  const options = [
    "-qq",
    `-oDir::Etc::SourceList=${list}`,
    `-oDir::Etc::SourceParts=${join(work, "lists", "partial")}`,
    `-oDir::State::Lists=${join(work, "lists")}`,
    `-oDir::Cache=${work}`,
  ];
  const pinned = packages.map(({ name, version }) => `${name}=${version}`);
  await run("apt-get", [...options, "update"]);
  await run("apt-get", [...options, "source", "--download-only", ...pinned], { cwd: work });

  for (const source of packages) {
    const isTarball = new RegExp(`^${source.name}_.*\\.orig\\.tar\\.\\w+$`);
    const tarball = join(work, fs.readdirSync(work).find((file) => isTarball.test(file)) ?? "");
    if (createHash("sha256").update(fs.readFileSync(tarball)).digest("hex") !== source.sha256) {
      throw new Failure(`${tarball} does not have the pinned checksum.`);
    }
    const unpacked = join(work, source.name);
    fs.mkdirSync(unpacked);
    await run("tar", ["-xf", tarball, "-C", unpacked, "--strip-components=1"]);
    fs.rmSync(folderOf(source), { recursive: true, force: true });
    fs.renameSync(unpacked, folderOf(source));
  }
  fs.rmSync(work, { recursive: true });
}

/**
 * Takes Dear ImGui and Catch2 from Debian's archive where apt serves it. Elsewhere CMake fetches them.
 * @returns {Promise<string[]>} arguments for CMake
 */
export async function debianSources() {
  if (!packages.every((source) => fs.existsSync(folderOf(source)))) {
    const archive = debianArchive();
    if (!archive) return [];
    await download(archive);
  }
  return packages.map(
    (source) => `-DFETCHCONTENT_SOURCE_DIR_${source.name.toUpperCase()}=${folderOf(source)}`,
  );
}
