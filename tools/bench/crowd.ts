/** The benchmark's players and mobs, and what they do in each round of five seconds. */
import { TELTNITE } from "../../scripts/content/elements.ts";
import { DOSIMETER } from "../../scripts/content/ids.ts";
import type { Action, Position, Slot } from "../engine/protocol.ts";
import type { Dice } from "./dice.ts";
import { ELEMENTS } from "./town.ts";

export const ROUND_SECONDS = 5;

const MOBS_FOR_PLAYER = 15;
const MOB_TYPES = ["minecraft:cow", "minecraft:sheep", "minecraft:zombie", "minecraft:villager_v2"] as const;
const SPAWN_RADIUS = 40;
/** At these speeds, the longest move fits in one round. */
const WALK = { reach: 7, speed: 4.3 };
const MOB_WALK = { reach: 3, speed: 2 };
/** In each round, one mob in this many moves. */
const MOVING_ONE_IN = 3;

const WORN: readonly (readonly [Slot, string])[] = [
  ["head", "minecraft:iron_helmet"],
  ["chest", "minecraft:iron_chestplate"],
  ["legs", "minecraft:iron_leggings"],
  ["feet", "minecraft:iron_boots"],
  ["offhand", "minecraft:shield"],
];

export interface Member {
  readonly who: string;
  readonly home: Position;
}

export class Crowd {
  readonly players: Member[];
  readonly mobs: Member[];

  constructor(
    homes: readonly Position[],
    playersAtHome: number,
    private readonly dice: Dice,
  ) {
    const seats = homes.flatMap((home) => Array<Position>(playersAtHome).fill(home));
    this.players = seats.map((home, index) => ({ who: `P${index}`, home }));
    this.mobs = this.players.flatMap(({ who, home }) =>
      Array.from({ length: MOBS_FOR_PLAYER }, (_, index) => ({
        who: `${who}-${index}`,
        home: dice.near(home, SPAWN_RADIUS),
      })),
    );
  }

  join(): Action[] {
    return this.players.map(({ who, home }) => ({ join: { who, at: home } }));
  }

  /** Every slot is filled. The last stack is a source if they are to be exposed. */
  pack(isExposed: boolean): Action[] {
    return this.players.flatMap(({ who }): Action[] => [
      { clear: { who } },
      ...WORN.map(([slot, item]) => ({ equip: { who, slot, item } })),
      { give: { who, item: "minecraft:cobblestone", count: 33 * 64 } },
      { give: { who, item: DOSIMETER } },
      { give: { who, item: "minecraft:bundle", contents: [{ item: "minecraft:stick" }, { item: "minecraft:bone" }] } },
      { give: { who, item: (isExposed ? this.dice.pick(ELEMENTS) : TELTNITE).ingot.id, count: 8 } },
    ]);
  }

  spawn({ who, home }: Member): Action {
    return { spawn: { who, type: this.dice.pick(MOB_TYPES), at: home } };
  }

  roam(dead: Member | undefined): Action[] {
    const leg = (members: Member[], { reach, speed }: typeof WALK): Action[] =>
      members.map(({ who, home }) => ({ move: { who, to: this.dice.near(home, reach), speed } }));
    const moving = this.mobs.filter((mob) => mob !== dead && this.dice.below(MOVING_ONE_IN) === 0);
    return [...leg(this.players, WALK), ...leg(moving, MOB_WALK), { wait: ROUND_SECONDS }];
  }
}
