/** What a design uses that neither 1.12.2 nor HBM has. */
import type { Tables } from "../../scripts/content/design.ts";
import { inputsOf } from "../../scripts/content/recipe.ts";
import { effectNames } from "../../scripts/rules/phases.ts";
import { ENCHANTMENTS } from "../shared/design/enchantments.ts";
import { itemOf, knownItemOf } from "./items.ts";
import { missing, STAND_INS, type StandIn } from "./stand-ins.ts";

const CLASSIC_EFFECTS = new Set(
  `absorption blindness fire_resistance haste health_boost hunger instant_damage instant_health invisibility jump_boost
  levitation mining_fatigue nausea night_vision poison regeneration resistance saturation slowness speed strength
  water_breathing weakness wither`.split(/\s+/),
);

/** The fixed stand-ins, and a row for each thing of this design that the porter has to supply. */
export function standInsFor({ recipes, processes, loot, effects }: Tables): ReadonlyMap<string, StandIn> {
  const finds = Object.values(loot).flatMap((pools) => pools.flatMap(({ entries }) => entries));
  const items = [
    ...recipes.flatMap((recipe) => [recipe.result, ...inputsOf(recipe)]),
    ...Object.values(processes).flatMap((rows = []) =>
      rows.flatMap(({ takes, gives, tool }) => [...Object.keys({ ...takes, ...gives }), ...(tool ? [tool] : [])]),
    ),
    ...finds.flatMap(({ id }) => id ?? []),
  ];
  const row = (name: string, note: string): [string, StandIn] => [name, missing(`1.12.2 has no such ${note}`)];
  return new Map([
    ...STAND_INS,
    ...items
      .filter((id) => !knownItemOf(id))
      .map((id) => row(id, `item. The bundle calls it \`${itemOf(id).item}\`: register that, or name another item`)),
    ...finds
      .flatMap(({ enchantments = {} }) => Object.keys(enchantments))
      .filter((name) => ENCHANTMENTS[name]?.classicId === undefined)
      .map((name) => row(name, "enchantment. The loot tables leave it off")),
    ...effectNames(effects)
      .filter((name) => !CLASSIC_EFFECTS.has(name))
      .map((name) => row(name, "effect, and a phase gives it. The port must register ours")),
  ]);
}
