/** Gives any rocket a working climb: the silo's own galleries, room for them, and a gangway to each device. */
import { createHash } from "node:crypto";
import { DEVICES } from "../../../../scripts/content/devices.ts";
import { SILO } from "../../../../scripts/content/sites.ts";
import { AIR, blockAt, cellAt, plus } from "../cells.ts";
import { keepOnly, paste, voidStructure } from "../edit.ts";
import { VOID, type PaletteEntry, type Structure, type Triple } from "../mcstructure.ts";
import { Palette } from "../palette.ts";
import { Plan } from "../plan.ts";
import { findRoute, type Step } from "../route/find-route.ts";
import { devicesIn, entranceOf, siteRoute } from "../route/site-route.ts";
import { Terrain } from "../route/terrain.ts";
import { withRocket } from "../sites.ts";
import { TOP_OF_CLIMB, withGalleries } from "./galleries.ts";
import { gangwayTo } from "./gangway.ts";

/** The shipped Н-1, whose route `check` proves. Knowing it saves every build a search of half a second. */
export const N1_CHECKSUM = "36b145d0fa62c5d5";

const ORIGIN: Triple = [0, 0, 0];
const JUMP_HEADROOM = 3;

export function checksumOf({ size, palette, layers }: Structure): string {
  const blocks = JSON.stringify([size, palette.map(({ name, states }) => [name, states])]);
  return createHash("sha256").update(blocks).update(layers[0]).digest("hex").slice(0, 16);
}

const isDevice = (block: PaletteEntry | undefined): boolean => Object.values(DEVICES).some((id) => id === block?.name);

/** From the entrance to the top and back. */
function climbOf(silo: Structure, entrance: Triple, anchor: Triple): Step[] {
  const terrain = new Terrain(silo);
  const [outside, top] = [plus(entrance, [0, 1, 0]), plus(plus(anchor, [0, 1, 0]), TOP_OF_CLIMB)];
  const way = (from: Triple, to: Triple): readonly Step[] =>
    findRoute(terrain, from, (at) => at.every((value, axis) => value === to[axis])).steps;
  return [...way(outside, top), ...way(top, outside)];
}

/** The floor and the air that a move needs. */
function* cellsOfMove(from: Triple, { at: to, kind }: Step): Iterable<Triple> {
  // A fence in a gap would stand half a block into the layer above it, and spoil the jump.
  const depth = kind === "jump" ? 2 : 1;
  const least = (axis: 0 | 1 | 2): number => Math.floor(Math.min(from[axis], to[axis]));
  const most = (axis: 0 | 1 | 2): number => Math.ceil(Math.max(from[axis], to[axis]));
  for (let x = least(0); x <= most(0); x++) {
    for (let z = least(2); z <= most(2); z++) {
      for (let y = least(1) - depth; y < most(1) + JUMP_HEADROOM; y++) yield [x, y, z];
    }
  }
}

/** A ladder at either end of a jump would spoil it. */
function landingsOf(climb: readonly Step[], terrain: Terrain): Triple[] {
  const jumpEnds = climb.filter((step, index) => step.kind === "jump" || climb[index + 1]?.kind === "jump");
  const taken = new Set(jumpEnds.map(({ at }) => at.join()));
  return climb
    .map(({ at }) => at)
    .filter(
      ([x, y, z]) =>
        Number.isInteger(y) && terrain.collisionAt(x, y - 1, z).span && !terrain.collisionAt(x, y, z).holds,
    )
    .filter((at) => !taken.has(at.join()));
}

function withAccess(mine: Structure, rocket: Structure, anchor: Triple, entrance: Triple): Structure {
  const silo = withGalleries(mine, anchor);
  const filled = withRocket(silo, rocket, anchor);
  const bare = paste(silo, filled, ORIGIN, isDevice);
  const climb = climbOf(bare, entrance, anchor);

  const reserved = new Set<number>();
  const reserve = (cells: Iterable<Triple>): void => {
    for (const cell of cells) reserved.add(cellAt(mine.size, ...cell));
  };
  climb.forEach((step, index) => reserve(cellsOfMove((climb[index - 1] ?? step).at, step)));
  const isFree = (cell: Triple): boolean =>
    blockAt(bare, cell)?.name === AIR &&
    !reserved.has(cellAt(mine.size, ...cell)) &&
    Math.hypot(cell[0] - anchor[0], cell[2] - anchor[2]) <= SILO.radius + 0.5;

  let site = paste(filled, bare, ORIGIN, (block, ...cell) => !isDevice(block) && !isFree(cell));
  const landings = landingsOf(climb, new Terrain(site));
  for (const device of devicesIn(site)) {
    const terrain = new Terrain(site);
    if (landings.some((feet) => [0, 1].some((up) => terrain.canReach(feet, plus(device, [0, up, 0]))))) continue;
    const gangway = gangwayTo(device, { site, isFree, landings });
    if (!gangway) continue;
    const plan = new Plan(mine.size);
    for (const [cell, block] of gangway.blocks) plan.set(...cell, block);
    site = paste(site, plan.toStructure(), ORIGIN);
    reserve([
      ...gangway.ladderCells,
      ...gangway.walk.flatMap((feet) => [-1, 0, 1].map((up) => plus(feet, [0, up, 0]))),
    ]);
    landings.push(...gangway.walk);
  }
  return site;
}

/**
 * What to lay over the Mine once the rocket stands in it, with the Mine's size and void wherever nothing changes.
 * It is all void for a rocket whose devices can already be reached.
 */
export function rocketAccess(mine: Structure, rocket: Structure, anchor: Triple): Structure {
  const entrance = entranceOf(mine);
  if (!entrance || checksumOf(rocket) === N1_CHECKSUM) return voidStructure(mine.size);
  const plain = withRocket(mine, rocket, anchor);
  if (devicesIn(plain).length > 0 && siteRoute(plain, entrance).every(({ found }) => found))
    return voidStructure(mine.size);

  const site = withAccess(mine, rocket, anchor, entrance);
  const asInPlain = new Palette(plain.palette).translator(site.palette);
  return keepOnly(site, (_, ...at) => {
    const cell = cellAt(mine.size, ...at);
    return asInPlain(site.layers[0][cell] ?? VOID) !== plain.layers[0][cell];
  });
}

/** The Mine as it generates. */
export function finishedMine(
  mine: Structure,
  rocket: Structure,
  anchor: Triple,
  access = rocketAccess(mine, rocket, anchor),
): Structure {
  return paste(withRocket(mine, rocket, anchor), access, ORIGIN);
}
