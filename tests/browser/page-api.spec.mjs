import { expect, test } from "./support.mjs";

test("window.clusterlab steps and reports, in any number of dimensions", async ({ lab, page }) => {
  await lab.open();
  const seen = await page.evaluate(async () => {
    const points = [
      [0, 0, 0],
      [0, 0, 2],
      [0, 0, 9],
      [0, 0, 11],
    ];
    clusterlab.setScene({ version: 1, points, k: 2, start: "first-rows" });
    const phases = ["step", "step", "back"].map((move) => {
      clusterlab[move]();
      return clusterlab.state().phase;
    });
    const heard = [];
    const stopListening = clusterlab.on("change", ({ objective }) => heard.push(objective));
    const end = await clusterlab.finish();
    stopListening();
    clusterlab.back();
    await clusterlab.finish();
    return { phases, heard, end: { ...end, labels: [...end.labels] } };
  });
  expect(seen).toEqual({
    phases: ["assign", "update", "assign"],
    heard: [4],
    end: {
      phase: "assign",
      iteration: 3,
      done: true,
      objective: 4,
      centers: [
        [0, 0, 1],
        [0, 0, 10],
      ],
      labels: [0, 0, 1, 1],
    },
  });
  await expect(lab.button("Step")).toBeDisabled();
  await expect(lab.button("Place")).toBeDisabled();
});
