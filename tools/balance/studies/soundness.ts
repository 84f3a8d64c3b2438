import { describeProblem, massProblems, reachProblems } from "../../shared/economy/problems.ts";
import type { Problem } from "../../shared/economy/problems.ts";
import { stated } from "../check.ts";
import type { Study } from "../study.ts";

export const SOUNDNESS: Study = {
  title: "Mass and reachability",
  run(design) {
    const listed = (problems: readonly Problem[]): string =>
      problems.map((problem) => describeProblem(problem, design).replace(/\.$/, "")).join("; ") || "none";
    const checks = [
      stated("Steps that create energative matter", listed(massProblems(design)), "none", [
        "bes.units",
        "bes.old_units",
      ]),
      stated("Things that survival cannot reach", listed(reachProblems(design)), "none", ["reactor.waste_every"]),
    ];
    return { tables: [], charts: [], checks };
  },
};
