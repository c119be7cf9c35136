import { printRow } from "./table.mjs";
import { clusterlab } from "./tools.mjs";
import { workloads } from "./workloads.mjs";

const threeDigits = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function agree(ours, theirs) {
  return (
    ours.labels.every((label, row) => label === theirs.labels[row]) &&
    ours.centers.every((value, index) => Math.abs(value - theirs.centers[index]) <= 1e-9)
  );
}

/**
 * Prints a Markdown table of the workloads whose name is wanted.
 * Returns whether every peer's result was ours.
 */
export function compareWithPeers(isWanted) {
  const chosen = workloads.filter(({ name }) => isWanted(name));
  if (chosen.length === 0) return true;
  const headings = [
    "Work",
    "Iterations",
    "Clusterlab, ms",
    "Peer",
    "Peer, ms",
    "Peer ÷ Clusterlab",
  ];
  printRow(...headings);
  printRow("---", "--:", "--:", "---", "--:", "--:");

  let allAgree = true;
  for (const workload of chosen) {
    const problem = workload.problem();
    const ours = clusterlab(problem);
    let leading = [workload.name, ours.iterations, threeDigits(ours.milliseconds)];
    for (const [peer, solve] of Object.entries(workload.peers)) {
      const theirs = solve(problem);
      const same = agree(ours, theirs);
      const ratio = same ? threeDigits(theirs.milliseconds / ours.milliseconds) : "results differ";
      printRow(...leading, peer, threeDigits(theirs.milliseconds), ratio);
      leading = ["", "", ""];
      allAgree &&= same;
    }
  }
  return allAgree;
}
