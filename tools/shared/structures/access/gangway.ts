/** A level gangway from beside a device to the climb, with a hatch in the hull and, if need be, a ladder at its end. */
import { SITE_BLOCKS } from "../../../../scripts/content/sites.ts";
import { AIR, blockAt, plus } from "../cells.ts";
import type { Structure, Triple } from "../mcstructure.ts";
import type { Block } from "../plan.ts";
import { collisionOf } from "../route/collision.ts";
import { DIRECTIONS, ladder, LAMP, STEEL } from "./parts.ts";

export interface Surroundings {
  readonly site: Structure;
  /** Whether a cell may be changed. */
  readonly isFree: (cell: Triple) => boolean;
  /** The places to stand that a gangway may start from. */
  readonly landings: readonly Triple[];
}

export interface Gangway {
  readonly blocks: readonly (readonly [Triple, Block])[];
  /** Where one stands on it. */
  readonly walk: readonly Triple[];
  /** Its ladder, with the mast behind it and the headroom above. */
  readonly ladderCells: readonly Triple[];
}

/** From the device outwards. It is finished once it has a landing. */
interface Draft {
  readonly cost: number;
  readonly walk: readonly Triple[];
  readonly end?: { readonly landing: Triple; readonly facing: number };
}

/** Each against one block of gangway, so that it uses the rocket's own doors and starts as high as it can. */
const CUT_COST = 3;
const RUNG_COST = 2;
/** A device is reached across a corner only if others stand on all its sides. */
const CORNER_COST = 100;
const LAMP_SPACING = 5;

const above = (cell: Triple, height: number): Triple => plus(cell, [0, height, 0]);
const isAir = (site: Structure, cell: Triple): boolean => blockAt(site, cell)?.name === AIR;

function isFloor(site: Structure, cell: Triple): boolean {
  const block = blockAt(site, cell);
  const collision = block && collisionOf(block);
  return collision?.top === 1 && collision.span !== undefined && !collision.isNarrow;
}

/** The cells from one height up to just below another. */
function column([x, , z]: Triple, from: number, below: number): Triple[] {
  return Array.from({ length: below - from }, (_, height) => [x, from + height, z]);
}

function search({ site, isFree, landings }: Surroundings, device: Triple): Required<Draft> | undefined {
  const [, level] = device;
  const canClear = (cell: Triple): boolean => isFree(cell) || isAir(site, cell);
  const queue: Draft[] = [];
  const extend = ({ cost, walk }: Draft, feet: Triple): void => {
    const [floor, body] = [above(feet, -1), column(feet, level, level + 2)];
    if (!body.every(canClear) || !(isFree(floor) || isFloor(site, floor))) return;
    queue.push({ cost: cost + 1 + CUT_COST * body.filter((cell) => !isAir(site, cell)).length, walk: [...walk, feet] });
  };
  for (const x of [-1, 0, 1]) {
    for (const z of [-1, 0, 1]) extend({ cost: x * z === 0 ? 0 : CORNER_COST, walk: [] }, plus(device, [x, 0, z]));
  }

  const seen = new Set<string>();
  while (queue.length > 0) {
    const draft = queue.sort((a, b) => b.cost - a.cost).pop();
    const here = draft?.walk.at(-1);
    if (draft?.end) return { ...draft, end: draft.end };
    if (!draft || !here || seen.has(here.join())) continue;
    seen.add(here.join());
    for (const { step, facing } of DIRECTIONS) {
      const next = plus(here, [step[0], 0, step[1]]);
      if (!seen.has(next.join())) extend(draft, next);
      for (const landing of landings.filter(([x, y, z]) => x === next[0] && z === next[2] && y <= level)) {
        const hasMast = column(here, landing[1], level).every((cell) => isFree(cell) || isFloor(site, cell));
        if (!hasMast || !column(next, landing[1], level + 2).every(canClear)) continue;
        queue.push({ ...draft, cost: draft.cost + RUNG_COST * (level - landing[1]), end: { landing, facing } });
      }
    }
  }
  return undefined;
}

/** Returns nothing if the device is shut in by other devices or by the silo's own blocks. */
export function gangwayTo(device: Triple, surroundings: Surroundings): Gangway | undefined {
  const { site, isFree } = surroundings;
  const found = search(surroundings, device);
  if (!found) return undefined;
  const [, level] = device;
  const { walk, end } = found;
  const blocks: (readonly [Triple, Block])[] = [];
  const build = (cells: readonly Triple[], block: Block): void => {
    blocks.push(...cells.filter(isFree).map((cell) => [cell, block] as const));
  };

  const mast = column(walk.at(-1) ?? device, end.landing[1], level);
  build(
    mast.filter((cell) => !isFloor(site, cell)),
    STEEL,
  );
  build(
    mast.filter((_, height) => height % LAMP_SPACING === 1),
    LAMP,
  );
  const hatch = walk.findLast((feet) => !isAir(site, feet) || !isAir(site, above(feet, 1)));
  walk.forEach((feet, index) => {
    const isLit = index % LAMP_SPACING === 0;
    if (isLit || !isFloor(site, above(feet, -1))) build([above(feet, -1)], isLit ? LAMP : STEEL);
    build(column(feet, level, level + 2), feet === hatch ? SITE_BLOCKS.gate : AIR);
  });
  const rungs = column(end.landing, end.landing[1], level + 2);
  build(rungs, AIR);
  // A ladder is in nobody's way, so it may stand in the climb's own air.
  blocks.push(...rungs.slice(0, -2).map((cell) => [cell, ladder(end.facing)] as const));
  return { blocks, walk, ladderCells: [...rungs, ...mast] };
}
