import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findProgram, run } from "./shell.mjs";

/**
 * Finds a Chromium, or installs one: Debian's if this is root on a system with apt, else Playwright's.
 * @returns {Promise<string>} its path
 */
async function chromiumPath() {
  const installed = findProgram("chromium", "google-chrome");
  if (installed) return installed;
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  if (process.getuid?.() === 0 && existsSync("/usr/share/keyrings/debian-archive-keyring.gpg")) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    await run("apt-get", ["-qq", "update"]);
    await run("apt-get", ["-qq", "install", "--no-install-recommends", "chromium"], {
      env,
      stdio: ["ignore", "ignore", "inherit"],
    });
  } else {
    await run("npx", ["playwright", "install", "--no-shell", "chromium"]);
  }
  return findProgram("chromium") ?? chromium.executablePath();
}

/** WebGL2 runs in software, so that no graphics card is needed. */
export const launchOptions = {
  executablePath: await chromiumPath(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};
