/** The map of the benchmark's server: twenty homes on a grid, each with its own zones, dust and walls. */
import { AIGERITE, ALLENITE, ENERGITE, TELTNITE, VIERCITE } from "../../scripts/content/elements.ts";
import { STATES, ZONE_MARKER } from "../../scripts/content/ids.ts";
import type { Action, Position } from "../engine/protocol.ts";
import type { Dice } from "./dice.ts";

/** No class 5, which would leave nobody to measure. */
export const ELEMENTS = [ENERGITE, AIGERITE, VIERCITE, ALLENITE] as const;

const HOMES = 20;
const HOMES_IN_ROW = 5;
const HOME_SPACING = 96;
const TOWN_SPACING = 2000;
const ZONES = 50;
const ZONE_SCATTER = 32;
/** Ten patches of 5 by 5 at each home make 5,000 layers. Each lies in a plot of its own. */
const PATCHES = { count: 10, side: 5, plot: 7, plotsInRow: 7 };

export function beside([x, y, z]: Position, east: number, up: number, south: number): Position {
  return [x + east, y + up, z + south];
}

/** Moves a position from town 0, where everyone plays, to the same spot in another town. */
export function inTown(position: Position, town: number): Position {
  return beside(position, town * TOWN_SPACING, 0, 0);
}

export function homesOf(town: number): Position[] {
  return Array.from({ length: HOMES }, (_, index) =>
    inTown([(index % HOMES_IN_ROW) * HOME_SPACING, 64, Math.floor(index / HOMES_IN_ROW) * HOME_SPACING], town),
  );
}

export type Marker = Extract<Action, { setblock: unknown }>;

export function markersOf(homes: readonly Position[], dice: Dice): Marker[] {
  return [...homes, ...homes, ...homes].slice(0, ZONES).map((home) => ({
    setblock: {
      at: beside(dice.near(home, ZONE_SCATTER), 0, 4, 0),
      block: ZONE_MARKER,
      states: { [STATES.efClass]: dice.pick(ELEMENTS).efClass },
    },
  }));
}

export function dustAround(home: Position, dice: Dice): Action[] {
  const { count, side, plot, plotsInRow } = PATCHES;
  const plots = new Set<number>();
  while (plots.size < count) plots.add(dice.below(plotsInRow ** 2));
  const start = (index: number): number => index * plot - Math.floor((plot * plotsInRow) / 2);
  return [...plots].map((index) => {
    const from = beside(home, start(index % plotsInRow), 0, start(Math.floor(index / plotsInRow)));
    return { fill: { from, to: beside(from, side - 1, 0, side - 1), block: dice.pick(ELEMENTS).layer.id } };
  });
}

/** On a line between the plots, so that some of the zones are shielded. */
export function wallAt(home: Position): Action {
  return { fill: { from: beside(home, -6, 0, 9), to: beside(home, 6, 3, 9), block: TELTNITE.block.id } };
}
