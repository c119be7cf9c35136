import { AxeBuilder } from "@axe-core/playwright";

/** One line for each rule that is broken, with the elements that break it. */
export async function violationsOn(page) {
  // The other mode opens a second page for every check, which only frames of other origins need.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
}
