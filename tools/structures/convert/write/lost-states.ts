/** Every writer reads its result back, so no state can be dropped without a word, whatever the tables lack. */
import { VOID } from "../../../shared/structures/mcstructure.ts";
import { isMods, labelOf, shortId, type Block } from "../blocks/block.ts";
import { isDerived, isOwn } from "../blocks/own.ts";
import type { Build } from "../build.ts";
import type { Tally } from "../report.ts";

/** By block and state: what a game sets from the blocks around, so that a builder loses nothing with it. */
const RECOMPUTED = [
  / (snowy|instrument|locked|in_wall|signal_fire|flowing|check_decay|update_bit|stability_check|suspended_bit)$/,
  /(fence|pane|bars|wall|fire|redstone_wire|tripwire|chorus_plant) (north|south|west|east|up|down)$/,
  /(stairs shape|leaves distance|vine up|scaffolding bottom)$/,
];

function isRecomputed(block: Block, state: string): boolean {
  return isOwn(block) ? isDerived(state) : RECOMPUTED.some((pattern) => pattern.test(`${block.name} ${state}`));
}

/** How many cells have each pair of an index in `build` and one in `back`. */
function countPairs(build: Build, back: Build): Map<number, number>[] {
  const pairs = build.palette.map(() => new Map<number, number>());
  build.cells.forEach((index, cell) => {
    const counts = index === VOID ? undefined : pairs[index];
    const other = back.cells[cell] ?? VOID;
    counts?.set(other, (counts.get(other) ?? 0) + 1);
  });
  return pairs;
}

/** A substitute answers only for the states that it took over. Each writer reports water, and mods' states, itself. */
function changedStates(source: Block, written: Block, back: Block): string[] {
  return Object.entries(written.properties)
    .filter(
      ([key, value]) => key !== "waterlogged" && source.properties[key] === value && back.properties[key] !== value,
    )
    .map(([key]) => key);
}

/** `written` has the block that was chosen for each entry of the palette, and `back` is what the result reads as. */
export function reportLostStates(
  build: Build,
  written: readonly (Block | undefined)[],
  back: Build,
  tally: Tally,
): void {
  const recomputed = new Map<string, Set<string>>();
  const report = (source: Block, states: readonly string[], count: number): void => {
    const name = labelOf(source);
    for (const state of states) {
      if (isRecomputed(source, state)) recomputed.set(name, (recomputed.get(name) ?? new Set<string>()).add(state));
      else tally.lose(`state of ${name}: ${state}`, count);
    }
  };
  countPairs(build, back).forEach((counts, index) => {
    const [source, chosen] = [build.palette[index], written[index]];
    if (!source || !chosen) return;
    for (const [other, count] of counts) {
      if (chosen.name === source.name) report(source, source.dropped ?? [], count);
      const found = back.palette[other];
      if (!found || isMods(chosen.name)) continue;
      if (found.name === chosen.name) report(source, changedStates(source, chosen, found), count);
      else tally.substitute("renamed", chosen.name, found.name, count);
    }
  });
  if (recomputed.size === 0) return;
  const list = [...recomputed].map(([name, states]) => `${shortId(name)} (${[...states].sort().join(", ")})`);
  tally.note(`The file does not keep these states, which follow from the blocks around: ${list.sort().join(", ")}.`);
}
