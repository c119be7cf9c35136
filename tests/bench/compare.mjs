import { printRow, threeDigits } from "./table.mjs";
import { peers } from "./tools.mjs";
import { workloads } from "./workloads.mjs";

/** Each tool treats an empty cluster in its own way, so a problem that has one is drawn again. */
async function solvedProblem(workload, seed) {
  const problem = workload.problem(seed);
  const ours = await workload.solve(problem);
  const emptied = ours.notices?.some(({ code }) => code === "empty-cluster");
  return emptied ? solvedProblem(workload, seed + 1) : { problem, ours };
}

/** Prints one row, and returns whether every peer's result was ours. */
async function compareOn(workload, seed) {
  const { problem, ours } = await solvedProblem(workload, seed);
  const answers = [];
  for (const peer of workload.peers) {
    const theirs = await peers[peer](problem);
    const same = workload.agree(ours, theirs);
    const { milliseconds } = theirs;
    const ratio = same ? threeDigits(milliseconds / ours.milliseconds) : "results differ";
    answers.push({ peer, milliseconds, same, ratio });
  }
  const [best, ...others] = answers.toSorted((a, b) => a.milliseconds - b.milliseconds);
  printRow(
    workload.work,
    workload.data,
    ours.iterations ?? "",
    threeDigits(ours.milliseconds),
    best.peer,
    threeDigits(best.milliseconds),
    best.ratio,
    others.map(({ peer, ratio }) => `${peer} ${ratio}`).join(", "),
  );
  return answers.every(({ same }) => same);
}

/**
 * Prints a Markdown table of the workloads whose name is wanted.
 * Returns whether every peer's result was ours.
 */
export async function compareWithPeers(isWanted, seed) {
  const chosen = workloads.filter(({ work, data }) => isWanted(`peers ${work} ${data}`));
  if (chosen.length === 0) return true;
  printRow(
    "Work",
    "Data",
    "Iterations",
    "Clusterlab, ms",
    "Fastest peer",
    "Peer, ms",
    "Peer ÷ Clusterlab",
    "Other peers ÷ Clusterlab",
  );
  printRow("---", "---", "--:", "--:", "---", "--:", "--:", "---");
  const agreements = [];
  for (const workload of chosen) agreements.push(await compareOn(workload, seed));
  console.log();
  return agreements.every(Boolean);
}
