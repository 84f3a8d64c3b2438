/** Whether the sites still work after an edit: anchors, devices, the rocket's fit, the way in and the way out. */
import { DEVICES, HALF } from "../../../scripts/content/devices.ts";
import { ANCHOR_ROLES, SILO, SITE_BLOCKS, STRUCTURES } from "../../../scripts/content/sites.ts";
import type { AnchorRole, StructureName } from "../../../scripts/content/sites.ts";
import { AIR, blockAt, findBlocks, plus } from "../../shared/structures/cells.ts";
import type { Structure, Triple } from "../../shared/structures/mcstructure.ts";
import { collisionOf } from "../../shared/structures/route/collision.ts";
import { describeBreak, devicesIn, entranceOf, siteRoute } from "../../shared/structures/route/site-route.ts";
import { anchorsIn, fitsSilo } from "../../shared/structures/sites.ts";
import { finding, type Finding, type Findings } from "../finding.ts";
import { BP, type PackIndex } from "../index/pack-index.ts";

type Sites = Readonly<Record<StructureName, Structure>>;
type Problem = readonly [file: StructureName, message: string];

const HOMES: Readonly<Record<AnchorRole, StructureName>> = {
  bunker_entrance: "bunker",
  mine: "mine_zero",
  mine_entrance: "mine_zero",
};
const ROCKET_DEVICES = { fewest: 3, most: 6, lowest: 60 } as const;

export const siteFile = (name: string): string => `${BP}structures/energatives/${name}.mcstructure`;
const report = ([name, message]: Problem): Finding => finding("structure-file", { file: siteFile(name) }, message);

function listed(places: readonly Triple[]): string {
  const shown = places.slice(0, 3).map((place) => place.join(" "));
  return [...shown, ...(places.length > 3 ? ["…"] : [])].join(", ");
}

function* checkAnchors(sites: Sites, name: StructureName): Iterable<Problem> {
  const top = sites[name].size[1] - 1;
  for (const role of ANCHOR_ROLES) {
    const found = anchorsIn(sites[name], role);
    const [first] = found;
    if (HOMES[role] !== name) {
      if (first) yield [name, `The ${role} anchor at ${listed(found)} belongs in ${HOMES[role]}.`];
    } else if (!first) yield [name, `The ${role} anchor is missing.`];
    else if (found.length > 1)
      yield [name, `There are ${found.length} ${role} anchors, at ${listed(found)}; keep one.`];
    else if (role !== "mine" && first[1] !== top) {
      yield [name, `The ${role} anchor at ${listed(found)} must lie in the top layer, which is ${top}.`];
    }
  }
}

function* checkHalves(sites: Sites, name: StructureName): Iterable<Problem> {
  for (const id of Object.values(DEVICES)) {
    for (const at of findBlocks(sites[name], (block) => block.name === id)) {
      const isUpper = (place: Triple): boolean => blockAt(sites[name], place)?.states[HALF] === "upper";
      const other = plus(at, [0, isUpper(at) ? -1 : 1, 0]);
      if (blockAt(sites[name], other)?.name === id && isUpper(other) !== isUpper(at)) continue;
      yield [name, `The ${id} at ${at.join(" ")} has no ${isUpper(at) ? "lower" : "upper"} half.`];
    }
  }
}

function devicesOf(structure: Structure, id: string): Triple[] {
  return devicesIn(structure).filter((at) => blockAt(structure, at)?.name === id);
}

function* checkBunker({ bunker }: Sites): Iterable<Problem> {
  const { length } = devicesOf(bunker, DEVICES.old);
  if (length !== 1) yield ["bunker", `The bunker needs one ${DEVICES.old}, and has ${length}.`];
}

function* checkMine({ n1_rocket: rocket, mine_zero_head: head }: Sites): Iterable<Problem> {
  const { fewest, most, lowest } = ROCKET_DEVICES;
  const devices = devicesOf(rocket, DEVICES.sound);
  if (devices.length < fewest || devices.length > most) {
    const advice = devices.length === 0 ? " The build adds none, so place them in the rocket's file." : "";
    yield [
      "n1_rocket",
      `The rocket needs ${fewest} to ${most} of ${DEVICES.sound}, and has ${devices.length}.${advice}`,
    ];
  }
  const low = devices.filter(([, y]) => y < lowest);
  if (low.length > 0)
    yield ["n1_rocket", `Devices must stand at least ${lowest} above the floor, unlike ${listed(low)}.`];

  const outside = findBlocks(rocket, ({ name }) => name !== AIR).filter((at) => !fitsSilo(rocket, ...at));
  if (outside.length > 0) {
    const room = `a radius of ${SILO.radius} about the file's middle and a height of ${SILO.height}`;
    yield [
      "n1_rocket",
      `The rocket does not fit the silo, which has ${room}. Blocks left out: ${outside.length}, at ${listed(outside)}.`,
    ];
  }
  if (findBlocks(head, ({ name }) => name === SITE_BLOCKS.gate).length === 0) {
    yield ["mine_zero_head", `The Mine's head has no ${SITE_BLOCKS.gate}.`];
  }
}

function* checkShaft(sites: Sites, name: StructureName): Iterable<Problem> {
  const [, layers] = sites[name].size;
  if (layers !== 1) yield [name, `A shaft must be one layer high, and this has ${layers}.`];
  if (findBlocks(sites[name], (block) => collisionOf(block).holds === "climb").length === 0) {
    yield [name, "The shaft has no ladder."];
  }
}

function* checkRoute(sites: Sites, name: "bunker" | "mine_zero"): Iterable<Problem> {
  const entrance = entranceOf(sites[name]);
  const access = { shaft: sites[`${name}_shaft`], head: sites[`${name}_head`] };
  const legs = entrance ? siteRoute(sites[name], entrance, access) : [];
  for (const leg of legs) if (!leg.found) yield [name, describeBreak(leg)];
}

/** A route is searched only through a site whose parts are in order, since any other fault would break it too. */
function checkSite(sites: Sites, name: "bunker" | "mine_zero"): Problem[] {
  const parts: StructureName[] = [name, `${name}_shaft`, `${name}_head`];
  const problems = [
    ...parts.flatMap((part) => [...checkAnchors(sites, part), ...checkHalves(sites, part)]),
    ...checkShaft(sites, `${name}_shaft`),
    ...(name === "bunker" ? checkBunker(sites) : [...checkHalves(sites, "n1_rocket"), ...checkMine(sites)]),
  ];
  return problems.length > 0 ? problems : [...checkRoute(sites, name)];
}

export function checkSites({ structures, blocks }: Pick<PackIndex, "structures" | "blocks">): Findings {
  if (!blocks.some(({ id }) => id === SITE_BLOCKS.anchor)) return [];
  const files = STRUCTURES.map((name) => [name, structures.find(({ file }) => file === siteFile(name))] as const);
  const missing = files.filter(([, file]) => !file).map(([name]) => report([name, "This site file is missing."]));
  // One that cannot be read is reported when the packs are indexed.
  if (files.some(([, file]) => !file?.structure)) return missing;
  const sites = Object.fromEntries(files.map(([name, file]) => [name, file?.structure])) as Sites;
  return [...checkSite(sites, "bunker"), ...checkSite(sites, "mine_zero")].map(report);
}
