import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findProgram, run } from "./shell.mjs";

/**
 * Installs a package if this is root on Debian.
 * @param {string} name also that of its program
 * @returns {Promise<string | undefined>} the program's path
 */
async function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !existsSync("/usr/share/keyrings/debian-archive-keyring.gpg")) {
    return undefined;
  }
  await run("apt-get", ["-qq", "update"]);
  await run("apt-get", ["-qq", "install", "--no-install-recommends", name], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    stdio: ["ignore", "ignore", "inherit"],
  });
  return findProgram(name);
}

async function chromiumPath() {
  const own = chromium.executablePath();
  const found =
    findProgram("chromium", "google-chrome") ??
    (existsSync(own) ? own : await installFromDebian("chromium"));
  if (!found) await run("npx", ["playwright", "install", "--no-shell", "chromium"]);
  return found ?? own;
}

/** Undefined if there is none, and none can be installed. */
export const firefoxPath = async () =>
  findProgram("firefox-esr", "firefox") ?? (await installFromDebian("firefox-esr"));

/** WebGL2 runs in software, so that no graphics card is needed. */
export const launchOptions = {
  executablePath: await chromiumPath(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};
