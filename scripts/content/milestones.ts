/** The way from the first meteorite to Mk. V. The guide gives the advice `energatives.milestone.<id>.advice` for each. */
import type { AchievementId } from "./achievements.ts";
import { AIGERITE, ALLENITE, ENERGITE, RICENITE, T_IRIDIUM, TELTNITE, VIERCITE, type Material } from "./elements.ts";
import { EQUIPMENT } from "./equipment.ts";
import { GOODS } from "./goods.ts";
import { DOSIMETER } from "./ids.ts";
import { CABLE, MACHINES, type MachineType } from "./machines/rows.ts";
import { SUITS } from "./suits.ts";

/** Players save these ids, so they never change. */
export type MilestoneId =
  | ("teltnite" | "power" | "helium" | "energite" | "viercite" | "parts" | "reactor" | "t_iridium" | "ricenite")
  | `mk${0 | 1 | 2 | 3 | 4 | 5}`;

export interface Milestone {
  readonly id: MilestoneId;
  /** It is reached by carrying any of these, or by being near a machine that finishes one. */
  readonly items: readonly string[];
  /** It is also reached by being near this machine while it works. */
  readonly machine?: MachineType;
  /** Shows that the player had reached it before milestones were saved. */
  readonly achievement?: AchievementId;
  /** Earlier steps that such a player no longer needs. What can be found in a site supersedes nothing. */
  readonly supersedes: readonly MilestoneId[];
  /** The items whose recipes the guide offers with it. The first is its icon. */
  readonly recipes: readonly string[];
  /** The items whose recipes stand under the advice, which then need not name an ingredient. */
  readonly shows?: readonly string[];
}

function formsOf(...materials: Material[]): string[] {
  return materials.flatMap(({ dust, ingot, block }) => [dust, ingot, block].flatMap((form) => form?.id ?? []));
}

const [MK0, MK1, MK2, MK3, MK4, MK5] = [SUITS[0][1], SUITS[1][1], SUITS[2][1], SUITS[3][1], SUITS[4][1], SUITS[5][1]];

export const MILESTONES: readonly Milestone[] = [
  {
    id: "teltnite",
    items: formsOf(TELTNITE),
    supersedes: [],
    recipes: [TELTNITE.dust.id, EQUIPMENT.navigator, GOODS.iridium],
  },
  {
    id: "power",
    items: [],
    machine: "generator",
    supersedes: [],
    recipes: [MACHINES.generator.id, CABLE, MACHINES.battery.id],
  },
  { id: "mk0", items: [MK0], supersedes: [], recipes: [...SUITS[0], GOODS.kevlar, DOSIMETER] },
  {
    id: "helium",
    items: [GOODS.helium],
    supersedes: [],
    recipes: [GOODS.helium, GOODS.canister, MACHINES.separator.id],
  },
  {
    id: "energite",
    items: formsOf(ENERGITE, AIGERITE),
    supersedes: ["teltnite", "power", "helium"],
    recipes: [ENERGITE.dust.id, MACHINES.accelerator.id],
    shows: [ENERGITE.dust.id],
  },
  {
    id: "mk1",
    items: [MK1],
    supersedes: ["teltnite", "power", "mk0"],
    recipes: [MK1, GOODS.cloth, GOODS.argon, GOODS.gel, MACHINES.sputterer.id, MACHINES.sewing.id],
  },
  { id: "mk2", items: [MK2], supersedes: ["mk1"], recipes: [MK2, GOODS.cloth, GOODS.gel] },
  {
    id: "viercite",
    items: formsOf(VIERCITE),
    supersedes: [],
    recipes: [VIERCITE.dust.id, AIGERITE.dust.id],
    shows: [AIGERITE.dust.id, VIERCITE.dust.id],
  },
  {
    id: "parts",
    items: [GOODS.part],
    supersedes: [],
    recipes: [GOODS.part, MACHINES.press.id, GOODS.mould, GOODS.casting],
  },
  { id: "mk3", items: [MK3], supersedes: ["mk2"], recipes: [MK3, GOODS.cloth, GOODS.gel] },
  {
    id: "reactor",
    items: [...formsOf(ALLENITE), GOODS.pressedAllenite],
    machine: "reactor",
    achievement: "ricen_lord",
    supersedes: ["energite", "viercite", "parts"],
    recipes: [MACHINES.reactor.id, GOODS.reactorBlueprint, MACHINES.disassembler.id, GOODS.metalDust],
  },
  {
    id: "t_iridium",
    items: formsOf(T_IRIDIUM),
    achievement: "quantum_forge",
    supersedes: ["teltnite", "power", "parts"],
    recipes: [T_IRIDIUM.ingot.id, MACHINES.arcFurnace.id, GOODS.argon],
    shows: [T_IRIDIUM.ingot.id],
  },
  {
    id: "mk4",
    items: [MK4],
    supersedes: ["mk3", "reactor", "t_iridium"],
    recipes: [MK4, MACHINES.modificationTable.id, ALLENITE.dust.id, MACHINES.transmitter.id],
    shows: [MK4],
  },
  {
    id: "ricenite",
    items: formsOf(RICENITE),
    achievement: "ricen_lord",
    supersedes: [],
    recipes: [RICENITE.dust.id, MACHINES.cryostat.id, MACHINES.disperser.id, GOODS.pressedAllenite, EQUIPMENT.cryostat],
  },
  { id: "mk5", items: [MK5], supersedes: ["mk4", "ricenite"], recipes: [MK5, MACHINES.cryostat.id], shows: [MK5] },
];

/** Those that are reached, and all that they supersede. */
export function passedMilestones(reached: readonly string[]): Set<string> {
  const passed = new Set(reached);
  for (const { id, supersedes } of [...MILESTONES].reverse()) {
    if (passed.has(id)) for (const earlier of supersedes) passed.add(earlier);
  }
  return passed;
}
