import config from "../../playwright.config.mjs";

export default {
  ...config,
  testDir: ".",
  testMatch: "*.spec.mjs",
  outputDir: "../../test-results/proofs",
};
