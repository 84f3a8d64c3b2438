/** Small loads, each in a world of its own: one thing that a player can do, which must not spike a tick. */
import { DEVICES } from "../../scripts/content/devices.ts";
import { ALLENITE, ENERGITE, T_IRIDIUM, TELTNITE } from "../../scripts/content/elements.ts";
import { TICKS_PER_SECOND } from "../../scripts/rules/units.ts";
import type { Game } from "../engine/host/game.ts";
import type { Action, Position } from "../engine/protocol.ts";
import { deviceAt } from "./blasts.ts";
import { Crowd } from "./crowd.ts";
import { Dice } from "./dice.ts";
import { figuresOf, type Figures } from "./figures.ts";
import type { SpikeName } from "./load-names.ts";
import { beside } from "./town.ts";

/** The actions of each step start in the same tick. */
type Steps = readonly (readonly Action[])[];

interface Spike {
  readonly setUp: Steps;
  /** What is measured. */
  readonly play: Steps;
  /** The set-up of the same world without the load, if the target is about the calls that the load adds. */
  readonly control?: Steps;
}

export const IDLE_DEVICES = 100;

const ORIGIN: Position = [0, 64, 0];
const AIR = "minecraft:air";
const WALKING_SPEED = 4.3;
const BYSTANDER: Steps = [[{ join: { who: "Bystander", at: [0, 120, 0], mode: "creative" } }], [{ wait: 1 }]];
const DETONATE = `energatives:detonate ${ORIGIN.join(" ")}`;

/** The cells of a rectangle on the ground that is centred on the origin. */
function grid(columns: number, rows: number, spacing: number): Position[] {
  const along = (index: number, count: number): number => (index - Math.floor(count / 2)) * spacing;
  return Array.from({ length: columns * rows }, (_, index) =>
    beside(ORIGIN, along(index % columns, columns), 0, along(Math.floor(index / columns), rows)),
  );
}

function explosions(places: readonly Position[], radius: number): Spike {
  const play = [places.map((at) => ({ explode: { at, radius } })), [{ wait: 1 }]];
  return { setUp: BYSTANDER, play, control: BYSTANDER };
}

function pistons(): Spike {
  const cells = grid(10, 5, 3);
  return {
    setUp: [...BYSTANDER, cells.map((at) => ({ setblock: { at, block: "minecraft:stone" } }))],
    play: [cells.map((at) => ({ push: { at, by: [1, 0, 0] } })), [{ wait: 1 }]],
  };
}

/** What the barrels spill may be anything, so all of it is read, and the blocks' drops with it. */
function spill(): Spike {
  const cells = grid(5, 4, 2);
  return {
    setUp: [
      ...BYSTANDER,
      cells.map((at) => ({ setblock: { at, block: "minecraft:barrel" } })),
      cells.map((at) => ({ put: { at, item: ALLENITE.dust.id, count: 27 * 64 } })),
    ],
    play: [[{ explode: { at: ORIGIN, radius: 6 } }], [{ wait: 2 }]],
  };
}

function dust(): Spike {
  const field = { from: beside(ORIGIN, -20, 0, -20), to: beside(ORIGIN, 20, 0, 20), block: ENERGITE.layer.id };
  return {
    setUp: [...BYSTANDER, [{ fill: field }], [{ wait: 4 }]],
    play: [grid(5, 4, 8).map((at) => ({ explode: { at, radius: 4 } })), [{ wait: 6 }]],
  };
}

function deaths(): Spike {
  const crowd = new Crowd(grid(5, 4, 4), 1, new Dice(1));
  return { setUp: [crowd.join(), crowd.pack(true), [{ wait: 1 }]], play: [[{ run: DETONATE }], [{ wait: 2 }]] };
}

/** They stand where the hit is not fatal, since the pulse then costs more than a death that can wait. */
function players(): Spike {
  const joins = grid(4, 10, 1).map((at, index) => ({ join: { who: `P${index}`, at: beside(at, 50, 0, 0) } }));
  return { setUp: [joins, [{ wait: 1 }]], play: [[{ run: DETONATE }], [{ wait: 5 }]] };
}

function herd(): Spike {
  const cows = grid(20, 20, 1).map((at, index) => ({ spawn: { who: `Cow${index}`, type: "minecraft:cow", at } }));
  return { setUp: [...BYSTANDER, cows], play: [[{ run: DETONATE }], [{ wait: 5 }]] };
}

function fillAndClear(block: string, side: number): Spike {
  const fillWith = (type: string): Steps => [
    [{ fill: { from: ORIGIN, to: beside(ORIGIN, side - 1, 0, side - 1), block: type } }],
    [{ wait: 6 }],
  ];
  return { setUp: BYSTANDER, play: [...fillWith(block), ...fillWith(AIR)] };
}

function devices(): Spike {
  const cells = grid(20, 20, 2);
  return {
    setUp: [...BYSTANDER, cells.flatMap((at) => deviceAt(at)), [{ wait: 7 }]],
    play: [cells.map((at) => ({ power: { at, level: 15 } })), [{ wait: 13 }]],
  };
}

/** The wall stops every device's leak, so none can be left out of a survey. */
function shielded(): Spike {
  const walkers = Array.from({ length: 20 }, (_, index) => ({ who: `P${index}`, lane: 9 + (index % 4), start: index }));
  const walkTo = (x: number): Action[] =>
    walkers.map(({ who, lane, start }) => ({ move: { who, to: [x + start / 4, 64, lane], speed: WALKING_SPEED } }));
  return {
    setUp: [
      walkers.map(({ who, lane, start }) => ({ join: { who, at: [start / 4 - 12, 64, lane] } })),
      [{ fill: { from: [-20, 64, 7], to: [20, 67, 7], block: TELTNITE.block.id } }],
      grid(10, 10, 1).flatMap((at) => deviceAt(at, DEVICES.old)),
      [{ wait: 2 }],
    ],
    play: [walkTo(8)],
  };
}

function barrels(): Spike {
  const who = "Keeper";
  const cells = grid(5, 5, 1)
    .filter(([x, , z]) => x !== 0 || z !== 0)
    .flatMap((at) => [at, beside(at, 0, 1, 0)]);
  return {
    setUp: [
      [{ join: { who, at: ORIGIN, mode: "creative" } }],
      cells.map((at) => ({ setblock: { at, block: "minecraft:barrel" } })),
      cells.map((at) => ({ put: { at, item: ALLENITE.ingot.id, count: 27 * 64 } })),
      // The add-on learns of a container's heat when a player closes it.
      ...cells.map((at) => [{ use: { who, at } }]),
    ],
    play: [[{ mode: { who, mode: "survival" } }], [{ wait: 5 }]],
  };
}

function misfire(): Spike {
  const who = "Walker";
  return {
    setUp: [[{ join: { who, at: [40, 64, 0] } }], [{ wait: 1 }]],
    play: [
      [{ fill: { from: [-6, 58, -6], to: [6, 70, 6], block: T_IRIDIUM.block.id } }],
      [{ fill: { from: [-5, 59, -5], to: [5, 69, 5], block: AIR } }],
      [{ run: `${DETONATE} misfire` }],
      [{ wait: 5 }],
      [{ move: { who, to: [90, 64, 0], speed: WALKING_SPEED } }],
      [{ wait: 2 }],
    ],
  };
}

function idleDevices(): Spike {
  const placed = grid(IDLE_DEVICES / 10, 10, 2).flatMap((at) => deviceAt(at));
  return { setUp: [...BYSTANDER, placed, [{ wait: 2 }]], play: [[{ wait: 60 }]], control: BYSTANDER };
}

export const SPIKES: Readonly<Record<SpikeName, Spike>> = {
  explosion: explosions([ORIGIN], 8),
  explosions: explosions(grid(5, 4, 10), 4),
  pistons: pistons(),
  spill: spill(),
  dust: dust(),
  deaths: deaths(),
  players: players(),
  herd: herd(),
  devices: devices(),
  shielded: shielded(),
  barrels: barrels(),
  misfire: misfire(),
  device: idleDevices(),
  layers: fillAndClear(ENERGITE.layer.id, 32),
  elements: fillAndClear(ALLENITE.block.id, 16),
};

export function measureSpike(game: Game, { setUp, play }: Spike): Figures {
  for (const step of setUp) game.actTogether(step);
  game.resetCost();
  for (const step of play) game.actTogether(step);
  return figuresOf(game);
}

export async function playSpike(spike: Spike, open: () => Promise<Game>): Promise<Figures> {
  const measured = async (played: Spike): Promise<Figures> => {
    const game = await open();
    const figures = measureSpike(game, played);
    game.close();
    return figures;
  };
  const figures = await measured(spike);
  if (!spike.control) return figures;
  const control = await measured({ setUp: spike.control, play: [[{ wait: figures.seconds }]] });
  const addedCalls = Math.round((figures.meanCalls - control.meanCalls) * figures.seconds * TICKS_PER_SECOND);
  return { ...figures, addedCalls };
}
