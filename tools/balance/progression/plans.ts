/** The ways through the guide's milestones. A plan says what the player does differently before some of them. */
import { BOMB_CORE, DEVICES } from "../../../scripts/content/devices.ts";
import { RICENITE, TELTNITE, VIERCITE } from "../../../scripts/content/elements.ts";
import { EQUIPMENT } from "../../../scripts/content/equipment.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { MILESTONES, type Milestone, type MilestoneId } from "../../../scripts/content/milestones.ts";
import { SITE_BLOCKS } from "../../../scripts/content/sites.ts";
import { SUITS } from "../../../scripts/content/suits.ts";
import { POWER, stepNamed, stockOf } from "../../shared/economy/step.ts";
import { findCasting, findConversion, findDispersing, findStamping, type StepFinder } from "../economy/find-step.ts";
import type { Workshop } from "../economy/workshop.ts";
import { runTendedOverdrive } from "../reactor-run.ts";
import type { StudyInput } from "../study.ts";
import type { Text } from "../text.ts";
import { minutesToFind } from "./assumptions.ts";
import { Playthrough, type Leg } from "./playthrough.ts";

export type Choice = (play: Playthrough) => void;
export type Plan = Readonly<Partial<Record<MilestoneId, Choice>>>;

const RAID: Text = ["вылазка в Шахту", "a raid on the Mine"];

/** If the design has no such step, the item can no longer be made. */
function choose(item: string, find: StepFinder): Choice {
  return ({ workshop, economy }) => {
    workshop.routes.set(item, find(economy.steps));
  };
}

export const useCasting = choose(GOODS.part, findCasting);
export const usePress = choose(GOODS.part, findStamping);
export const useDisperser = choose(RICENITE.dust.id, findDispersing);

/** Each peak takes its share of a run from normal mode to the end of the reactor's integrity. */
export function useOverdrive({ workshop, economy, input }: Playthrough, unitsWanted = Infinity): void {
  const { reactor } = input.balance;
  const { seconds, energy, fuel, ricenite } = runTendedOverdrive(reactor);
  const [units, peaks] = [Math.min(reactor.vent_yield, unitsWanted), ricenite / reactor.vent_yield];
  const step = {
    ...stepNamed(economy.steps, "vent"),
    takes: { [GOODS.pressedAllenite]: units, [VIERCITE.dust.id]: fuel / peaks, [GOODS.metalDust]: fuel / peaks },
    gives: { [RICENITE.dust.id]: units },
    seconds: seconds / peaks,
    energy: -energy / peaks,
  };
  workshop.routes.set(RICENITE.dust.id, ricenite > 0 ? step : undefined);
}

export function riceniteInMk5({ economy }: Playthrough): number {
  return economy.routes.get(SUITS[5][0])?.takes[RICENITE.dust.id] ?? 1;
}

export function searchForMine(play: Playthrough): void {
  const { balance, assumptions } = play.input;
  play.spend("searching", ["поиск Шахты", "the search for the Mine"], minutesToFind(balance.sites.mine, assumptions));
}

function devicesInMine({ balance: { sites } }: StudyInput): number {
  return Math.floor((sites.mine.fewest_devices + sites.mine.most_devices) / 2);
}

/** What one harvest brings home. */
export function harvestOf(input: StudyInput): number {
  return Math.min(devicesInMine(input) * input.balance.bes.units, input.balance.equipment.cryostat_units);
}

/** An average Mine's devices and its cladding, taken apart, and the blueprint. The other loot is left out. */
function raidMine(play: Playthrough): void {
  const { workshop, economy, input } = play;
  play.spend("searching", RAID, input.assumptions.raid_minutes);
  const devices = devicesInMine(input);
  const cladding = input.mine[SITE_BLOCKS.cladding] ?? 0;
  workshop.add({ [DEVICES.sound]: devices, [SITE_BLOCKS.cladding]: cladding, [GOODS.reactorBlueprint]: 1 });
  const salvage = [
    [DEVICES.sound, VIERCITE.dust.id, devices],
    [BOMB_CORE, GOODS.part, devices],
    [SITE_BLOCKS.cladding, TELTNITE.dust.id, cladding],
  ] as const;
  for (const [item, product, count] of salvage) {
    const step = findConversion(economy.steps, item, product);
    const batches = Math.floor(count / (step?.takes[item] ?? 1));
    for (let done = 0; done < batches; done++) workshop.run(step);
  }
}

/** The player sets the Mine's devices off, and fills one portable cryostat from the rubble. */
export function harvestMine(play: Playthrough): void {
  play.spend("searching", RAID, play.input.assumptions.raid_minutes);
  play.workshop.build([EQUIPMENT.vacuum, EQUIPMENT.cryostat]);
  play.workshop.add({ [RICENITE.dust.id]: harvestOf(play.input) });
}

const preferPress: Choice = (play) => {
  if (findStamping(play.economy.steps)) usePress(play);
};

const preferDisperser: Choice = (play) => {
  const { steps, routes } = play.economy;
  if (findDispersing(steps)) useDisperser(play);
  else if (routes.get(RICENITE.dust.id) === stepNamed(steps, "vent")) useOverdrive(play, riceniteInMk5(play));
};

/** What the guide advises first: the press makes the parts, and the disperser makes the Ricenite. */
export const MAIN_PLAN: Plan = { parts: preferPress, ricenite: preferDisperser };
export const NO_PRESS: Plan = { ricenite: preferDisperser };
const CASTING: Plan = { ...NO_PRESS, parts: useCasting };
export const KNOWN_MINE: Plan = { ...MAIN_PLAN, viercite: raidMine };

export const PLANS: readonly (readonly [Text, Plan])[] = [
  [["Пресс и диспергатор", "The press and the disperser"], MAIN_PLAN],
  [["Только литьё", "Only casting"], CASTING],
  [["Литьё, затем пресс", "Casting, then the press"], { ...CASTING, t_iridium: usePress }],
  [
    ["Риценит из форсажа", "Ricenite from overdrive"],
    {
      ...MAIN_PLAN,
      ricenite: (play) => {
        useOverdrive(play, riceniteInMk5(play));
      },
    },
  ],
  [["Риценит из известной Шахты", "Ricenite from a known Mine"], { ...MAIN_PLAN, ricenite: harvestMine }],
  [["Вылазка в известную Шахту", "A raid on a known Mine"], KNOWN_MINE],
  [
    ["Поиск Шахты и вылазка", "A search for the Mine, and a raid"],
    {
      ...MAIN_PLAN,
      viercite: (play) => {
        searchForMine(play);
        raidMine(play);
      },
    },
  ],
];

/** A suit's milestone takes the whole suit. */
export function attain({ items: [item] }: Pick<Milestone, "items">, workshop: Workshop): void {
  if (item === undefined) workshop.build([POWER]);
  else workshop.have(stockOf(SUITS.find((pieces) => pieces.some((piece) => piece === item)) ?? [item]));
}

export interface Progress {
  readonly id: MilestoneId;
  /** `undefined`, like `hours`, if the milestone cannot be reached. */
  readonly leg: Leg | undefined;
  /** Since the start. */
  readonly hours: number | undefined;
}

/** Stops before the milestone `until`, or else after the last. */
export function follow(
  plan: Plan,
  input: StudyInput,
  until?: MilestoneId,
): { play: Playthrough; progress: Progress[] } {
  const play = new Playthrough(input);
  play.spend("gathering", ["начало выживания", "the start of survival"], input.assumptions.start_minutes);
  const progress: Progress[] = [];
  let minutes = 0;
  for (const milestone of MILESTONES) {
    if (milestone.id === until) break;
    const leg = play.reach((workshop) => {
      plan[milestone.id]?.(play);
      attain(milestone, workshop);
    });
    minutes += leg?.minutes ?? 0;
    progress.push({ id: milestone.id, leg, hours: leg && minutes / 60 });
  }
  return { play, progress };
}

/** The predicted hours of survival play from a new world to each milestone. One that cannot be reached is left out. */
export function hoursToMilestones(input: StudyInput): Map<MilestoneId, number> {
  const { progress } = follow(MAIN_PLAN, input);
  return new Map(progress.flatMap(({ id, hours }) => (hours === undefined ? [] : [[id, hours] as const])));
}
