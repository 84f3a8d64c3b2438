import { describeProblem, massProblems, reachProblems, type Problem } from "../../shared/economy/problems.ts";
import { NONE, stated } from "../check.ts";
import { economyOf } from "../economy/economy.ts";
import type { Study } from "../study.ts";
import type { Text } from "../text.ts";

export const SOUNDNESS: Study = {
  id: "soundness",
  title: ["Масса и достижимость", "Mass and reachability"],
  run(design) {
    const { steps } = economyOf(design);
    // The Russian text gives the places, and `check` explains each of them.
    const listed = (problems: readonly Problem[]): Text =>
      problems.length === 0
        ? NONE
        : [
            `нарушений: ${problems.length}; ${problems.flatMap(({ entry }) => entry ?? []).join(", ")}`.replace(
              /; $/,
              "",
            ),
            problems.map((problem) => describeProblem(problem, design).replace(/\.$/, "")).join("; "),
          ];
    const checks = [
      stated(
        "soundness.mass",
        ["Шаги, создающие энергативное вещество", "Steps that create energative matter"],
        listed(massProblems(design, steps)),
        NONE,
        ["bes.units", "bes.old_units"],
      ),
      stated(
        "soundness.reach",
        ["Недостижимое в выживании", "Things that survival cannot reach"],
        listed(reachProblems(design, steps)),
        NONE,
        ["reactor.waste_every"],
      ),
    ];
    return { tables: [], charts: [], checks };
  },
};
