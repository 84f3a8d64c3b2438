/** The benchmark's machines: ten rolling mills at each home, half of them on a duct, and a reactor at the first two. */
import { VIERCITE } from "../../scripts/content/elements.ts";
import { GOODS } from "../../scripts/content/goods.ts";
import { DUCT } from "../../scripts/content/machines/conduits.ts";
import { CABLE, FACING, MACHINES } from "../../scripts/content/machines/rows.ts";
import { REACTOR_EXAMPLE } from "../../scripts/content/reactor/shape.ts";
import type { Action, Position } from "../engine/protocol.ts";
import { beside } from "./town.ts";

const CHEST = "minecraft:chest";
const MILLS = 10;
const DUCTED_MILLS = 5;
const METALS = ["minecraft:copper_ingot", "minecraft:gold_ingot"];
const MILL_SPACING = 3;
const REACTORS = 2;

function stock(at: Position, items: readonly string[], count: number): Action[] {
  return items.map((item) => ({ put: { at, item, count } }));
}

/** The mill takes from a chest above, and gives to one behind. */
function portsOf(mill: Position): Action[] {
  return [
    { setblock: { at: beside(mill, 0, 0, -1), block: CHEST } },
    { setblock: { at: beside(mill, 0, 1, 0), block: CHEST } },
    ...stock(beside(mill, 0, 1, 0), METALS, 64),
  ];
}

/** It runs over the first mills, with a chest at each end. One chest holds their metals, and both receive foil. */
function ductFrom(first: Position): Action[] {
  const [from, to] = [beside(first, 0, 1, 0), beside(first, (DUCTED_MILLS - 1) * MILL_SPACING, 1, 0)];
  return [
    ...[from, to].map((end) => ({ setblock: { at: beside(end, 0, 1, 0), block: CHEST } })),
    ...stock(beside(from, 0, 1, 0), METALS, 64 * DUCTED_MILLS),
    { fill: { from, to, block: DUCT } },
  ];
}

/** They share one cable. */
function millsAt(home: Position): Action[] {
  const first = beside(home, -15, 1, -30);
  const cable = { from: beside(first, 0, -1, 0), to: beside(first, MILLS * MILL_SPACING, -1, 0), block: CABLE };
  const mills = Array.from({ length: MILLS }, (_, index) => beside(first, index * MILL_SPACING, 0, 0));
  return [
    { fill: cable },
    { setblock: { at: beside(first, -1, -1, 0), block: MACHINES.endlessBattery.id } },
    ...mills.flatMap((at, index): Action[] => [
      { setblock: { at, block: MACHINES.mill.id, states: { [FACING]: "south" } } },
      ...(index < DUCTED_MILLS ? [] : portsOf(at)),
    ]),
    ...ductFrom(first),
  ];
}

function reactorAt(home: Position): Action[] {
  const at = beside(home, 0, 1, 34);
  return [
    ...REACTOR_EXAMPLE.map(({ offset: { x, y, z }, id, states }) => ({
      setblock: { at: beside(at, x, y, z), block: id, states: id === CHEST ? undefined : states },
    })),
    ...stock(beside(at, 0, 1, 0), [VIERCITE.dust.id, GOODS.metalDust], 16),
  ];
}

export function factoriesOf(homes: readonly Position[]): Action[][] {
  return homes.map((home, index) => [...millsAt(home), ...(index < REACTORS ? reactorAt(home) : [])]);
}
