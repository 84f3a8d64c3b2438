/** One player, tick by tick, through the game's rules in the order that the add-on applies them. */
import type { Design } from "../../../scripts/content/design.ts";
import { advance, afterMilk, CLEAN, conditionAt, milkHelps, type Condition } from "../../../scripts/rules/condition.ts";
import { fieldSource } from "../../../scripts/rules/field.ts";
import { longestHold } from "../../../scripts/rules/hold.ts";
import { damagePerSecond, effectNames, phaseOf } from "../../../scripts/rules/phases.ts";
import { NO_COVER } from "../../../scripts/rules/shielding.ts";
import { CAPPED_CLASSES, ELEMENT_OF_CLASS, type EfClass, type Source } from "../../../scripts/rules/source.ts";
import { NO_SUIT, throughSuit } from "../../../scripts/rules/suits.ts";
import { symptomsOf } from "../../../scripts/rules/symptoms.ts";
import { FULL_HEALTH, MAX_DOSE, toSeconds, toTicks } from "../../../scripts/rules/units.ts";
import { carried, layer, marker } from "../../balance/situations.ts";
import type { Case, Row } from "./trace.ts";

/** A stretch of time in which nothing around the player changes. */
interface Stage {
  readonly seconds: number;
  readonly carried?: readonly { readonly efClass: EfClass; readonly units: number }[];
  /** One unit underfoot. */
  readonly layer?: EfClass;
  /** A marker's zone. `out` runs across its fringe, from 0 at the core's edge to 1 at its own. */
  readonly zone?: { readonly efClass: EfClass; readonly out: number };
  /** The tier of a whole suit. */
  readonly suit?: number;
  /** Drunk as the stage begins. */
  readonly milk?: true;
}

const carrying = (seconds: number, ...items: (readonly [EfClass, number])[]): Stage => ({
  seconds,
  carried: items.map(([efClass, units]) => ({ efClass, units })),
});

const SCRIPTS: Readonly<Record<string, readonly Stage[]>> = {
  ...Object.fromEntries(
    CAPPED_CLASSES.map((efClass) => [`plateau_${ELEMENT_OF_CLASS[efClass]}`, [carrying(40, [efClass, 1])]]),
  ),
  stacking_units: [carrying(4, [2, 1]), carrying(4, [2, 3]), carrying(4, [2, 9]), carrying(8, [2, 64])],
  stacking_elements: [carrying(20, [1, 1], [2, 1], [3, 1])],
  decay_to_a_weaker_cap: [carrying(20, [3, 1], [1, 1]), carrying(40, [1, 1])],
  decay_and_hold_after_carrying: [carrying(25, [3, 1]), { seconds: 190 }],
  decay_and_hold_after_a_zone: [{ seconds: 20, zone: { efClass: 3, out: 0 } }, { seconds: 190 }],
  layer_jump: [{ seconds: 5, layer: 2 }, { seconds: 25 }],
  suit_stops_one_class_and_slows_another: [{ ...carrying(20, [2, 1], [3, 1]), suit: 1 }],
  milk: [carrying(25, [3, 1]), { seconds: 5 }, { seconds: 60, milk: true }],
  milk_in_class_5: [
    { seconds: 4, zone: { efClass: 5, out: 0 }, suit: 3 },
    { seconds: 4, zone: { efClass: 5, out: 0 }, suit: 3, milk: true },
  ],
  escape_from_the_lethal_phase: [{ seconds: 7, zone: { efClass: 5, out: 0.25 } }, { seconds: 20 }],
  death_in_the_lethal_phase: [{ seconds: 20, zone: { efClass: 5, out: 0.25 } }],
  death_by_ricenite: [carrying(0.25, [5, 1]), { seconds: 2, milk: true }],
};

interface Resolved extends Omit<Stage, "seconds" | "zone"> {
  readonly ticks: number;
  readonly zone?: { readonly efClass: EfClass; readonly core: number; readonly radius: number; readonly range: number };
  /** The resulting sources, after the suit's protection. */
  readonly sources: readonly Source[];
}

function resolved({ seconds, zone, ...stage }: Stage, { balance, suits }: Design): Resolved {
  const field = zone && marker(zone.efClass, balance);
  const place = field && { ...field, range: field.core + (field.radius - field.core) * zone.out };
  const outfit = NO_SUIT.map(() => stage.suit);
  const sources = [
    ...(stage.carried ?? []).map(({ efClass, units }) => carried(efClass, balance, units)),
    stage.layer && layer(stage.layer, balance),
    place && fieldSource(place, place.range, NO_COVER, balance),
  ].flatMap((source) => (source && throughSuit(source, outfit, balance.gear, suits)) ?? []);
  return { ticks: toTicks(seconds), ...stage, zone: place, sources };
}

function outputs(condition: Condition, health: number, { balance: { dose: rules }, effects }: Design): Row {
  const symptoms = symptomsOf(condition, rules, effects);
  return {
    dose: condition.dose,
    phase: phaseOf(condition.dose, rules),
    hold_ticks: longestHold(condition.holds),
    ...Object.fromEntries(effectNames(effects).map((effect) => [effect, symptoms[effect]?.level ?? 0])),
    health,
  };
}

/** Ends with the tick of death, if there is one. */
function play(stages: readonly Resolved[], design: Design): Row[] {
  const rules = design.balance.dose;
  const rows: Row[] = [];
  let [condition, health, deathTick] = [CLEAN, FULL_HEALTH, Infinity];
  for (const [stage, { ticks, sources, milk }] of stages.entries()) {
    if (deathTick === Infinity && sources.some(({ direct }) => direct)) {
      [condition, deathTick] = [conditionAt(MAX_DOSE), rows.length + toTicks(rules.ricenite.death_delay)];
    }
    if (deathTick === Infinity && milk && milkHelps(sources)) condition = afterMilk(condition, rules);
    // A layer's jump comes once, on entering.
    const lasting = sources.map((source) => ({ ...source, jump: 0 }));
    for (let passed = 0; passed < ticks; passed++) {
      const tick = rows.length + 1;
      if (deathTick === Infinity) {
        condition = advance(condition, passed === 0 ? sources : lasting, 1, rules);
        health -= damagePerSecond(condition.dose, rules) * toSeconds(1);
      }
      // The tick of death must not depend on a floating-point rounding error.
      if (tick >= deathTick || health < 1e-9) return [...rows, { tick, stage, ...outputs(CLEAN, 0, design) }];
      rows.push({ tick, stage, ...outputs(condition, health, design) });
    }
  }
  return rows;
}

export function doseCases(design: Design): Case[] {
  return Object.entries(SCRIPTS).map(([name, script]) => {
    const stages = script.map((stage) => resolved(stage, design));
    return { name, given: { health: FULL_HEALTH, stages }, inputs: ["tick", "stage"], rows: play(stages, design) };
  });
}
