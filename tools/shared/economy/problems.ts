/** The two proofs that every design must pass: nothing creates matter, and survival reaches everything. */
import { blocksOf } from "../../../scripts/content/blocks/index.ts";
import { SITE_PIECES } from "../../../scripts/content/blocks/sites.ts";
import type { Design } from "../../../scripts/content/design.ts";
import { DEVICES } from "../../../scripts/content/devices.ts";
import { GUIDE_BOOK } from "../../../scripts/content/ids.ts";
import { itemsOf } from "../../../scripts/content/items.ts";
import { nameOf } from "../../../scripts/content/piece.ts";
import { mostFrom } from "./finds.ts";
import { allSteps } from "./index.ts";
import { gainOf, massesOf, massOf } from "./mass.ts";
import { isVanillaSurvival, reach } from "./reach.ts";
import { isVanilla, POWER, standing, type Step } from "./step.ts";

export interface Problem {
  readonly kind: "mass" | "reach";
  /** The entry of the design that is at fault, such as `processes.separate`, if there is one. */
  readonly entry: string | undefined;
  readonly cause: string;
}

export function massProblems(design: Design, steps = allSteps(design)): Problem[] {
  const masses = massesOf(steps, design);
  return steps
    .filter((step) => gainOf(step, masses) > 0)
    .map(({ id, entry, takes, gives }) => {
      const [taken, given] = [takes, gives].map((stock) => Number(massOf(stock, masses).toFixed(2)));
      const cause = `${entry ? "it" : id} creates energative matter. Units taken: ${taken}; units given: ${given}.`;
      return { kind: "mass", entry, cause };
    });
}

/** The sites' blocks and chests, and the book that every player is given. Our tests read the same from the structures. */
function findsOf(design: Design): string[] {
  return [
    GUIDE_BOOK,
    ...[DEVICES.old, ...SITE_PIECES.map(({ id }) => id)].map(standing),
    ...Object.keys(design.loot).flatMap((table) =>
      table.startsWith("chests/") ? Object.keys(mostFrom(table, design)) : [],
    ),
  ];
}

function gives(step: Step, id: string): boolean {
  return id === POWER ? step.energy < 0 : id in step.gives;
}

/** Follows what is missing back to its cause: something that nothing makes, or a circle. */
function trailOf(id: string, steps: readonly Step[], missingFor: (step: Step) => string | undefined): string[] {
  const trail: string[] = [];
  for (let next: string | undefined = id; next !== undefined;) {
    const wanted: string = next;
    if (trail.includes(wanted)) return [...trail.slice(trail.indexOf(wanted)), wanted];
    trail.push(wanted);
    const makers = steps.filter((step) => gives(step, wanted));
    // Taking a block apart gives ingots, but that is never why there are none.
    const isUnpacking = (step: Step): boolean => {
      const packers = steps.filter((other) => gives(other, missingFor(step) ?? ""));
      return packers.length > 0 && packers.every(({ takes }) => wanted in takes);
    };
    const maker = makers.find((step) => !isUnpacking(step)) ?? makers[0];
    next = maker && missingFor(maker);
  }
  return trail.slice(-1);
}

export function reachProblems(design: Design, steps = allSteps(design)): Problem[] {
  const creative = [...design.items, ...Object.values(design.machines)].flatMap(({ id, isCreativeOnly }) =>
    isCreativeOnly ? id : [],
  );
  const reached = reach([...findsOf(design), ...creative], steps);
  const isHad = (id: string): boolean => reached.has(id) || isVanillaSurvival(id);
  const inputsOf = ({ takes, needs }: Step): string[] => [...Object.keys(takes), ...needs];
  const missingFor = (step: Step): string | undefined => inputsOf(step).find((id) => !isHad(id));
  const pieces = [...itemsOf(design), ...blocksOf(design).filter(({ group }) => group === "machines")];
  const wanted = [...pieces.map(({ id }) => id), ...steps.flatMap((step) => (step.entry ? inputsOf(step) : []))];
  // Mining a block that was placed gives nothing new, and would hide that nothing makes it.
  const makers = steps.filter(({ id }) => !/^(place|mine|silk_touch)_/.test(id));

  const problems = new Map<string, Problem>();
  for (const id of new Set(wanted.filter((each) => !isHad(each)))) {
    const trail = trailOf(id, makers, missingFor);
    const [root = id] = trail;
    const entries = [
      ...trail.flatMap((each) => makers.filter((step) => gives(step, each)).map(({ entry }) => entry)),
      ...["items", "machines", "recipes"].map((part) => `${part}.${nameOf(root)}`),
      ...steps.filter((step) => inputsOf(step).includes(root)).map(({ entry }) => entry),
    ].filter((entry) => entry !== undefined && entry in design.places);
    const entry = entries.find((each) => design.changedEntries.includes(each ?? "")) ?? entries[0];
    const why = isVanilla(root) ? "it is only in Creative" : "no recipe, process or chest gives it";
    const cause = `survival cannot reach ${root}: ${trail.length > 1 ? trail.map(nameOf).join(" needs ") : why}.`;
    const key = String([...new Set(trail)].sort());
    if (!problems.has(key)) problems.set(key, { kind: "reach", entry, cause });
  }
  return [...problems.values()];
}

export function describeProblem({ entry, cause }: Problem, { places }: Design): string {
  return entry === undefined ? cause : `${places[entry] ?? ""}: ${entry}: ${cause}`;
}
