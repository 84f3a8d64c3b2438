import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { Change } from "../shared/balance/load-balance.ts";
import { assertWritable, move, saveEdit, writeWhole } from "../shared/io/write-file.ts";
import { writeOutput, type Move, type OnFailure } from "../shared/io/write-output.ts";
import type { Packs } from "../shared/packs.ts";
import { planDeployment, type Plan, type Target } from "./plan.ts";
import { summarize, type Summary } from "./summary.ts";

function editServer({ texts, copies, output: { owner } }: Plan, onFailure: OnFailure): void {
  for (const [file, content] of texts) {
    const before = existsSync(file) ? readFileSync(file) : undefined;
    if (before) saveEdit(file, content);
    else writeWhole(file, content, owner);
    onFailure(() => {
      if (before) saveEdit(file, before);
      else rmSync(file);
    });
  }
  // Done last, because the world may have been using one of these copies.
  for (const { from, to } of copies) {
    move(from, to, owner);
    onFailure(() => {
      move(to, from);
    });
  }
}

function applyPlan(plan: Plan): Move[] {
  const entries = plan.copies.flatMap(({ from, to }) => [from, to]);
  // A server's files often belong to another account, and half a deployment is worse than none.
  for (const file of [...entries, ...entries.map((entry) => path.dirname(entry)), ...plan.texts.keys()]) {
    assertWritable(file);
  }
  return writeOutput(plan.output, (onFailure) => {
    editServer(plan, onFailure);
  }).setAside;
}

/** Installs built packs into a server's world, and prints nothing. `changes` only pass into the summary. */
export function deployPacks(packs: Packs, target: Target, changes: readonly Change[] = []): Summary {
  const plan = planDeployment(packs, target);
  return summarize(plan, target.enableLogs ?? false, changes, applyPlan(plan));
}
