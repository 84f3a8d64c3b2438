/** A whole, fully charged Mk. IV or V under a series of hits, tick by tick. */
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { capacityOf, isUp, priceOf, absorbHit, wirelessLimit } from "../../../scripts/rules/field-projector.ts";
import type { HitKind, Projector } from "../../../scripts/rules/field-projector.ts";
import type { Mod } from "../../../scripts/rules/suits.ts";
import { TICKS_PER_SECOND } from "../../../scripts/rules/units.ts";
import type { Case, Row } from "./trace.ts";

interface Script {
  readonly tier: number;
  readonly mods: readonly Mod[];
  /** One a second, so that none falls in the game's pause after a hit. */
  readonly hits: readonly (readonly [kind: HitKind, damage: number])[];
}

const repeated = (count: number, kind: HitKind, damage: number): Script["hits"] =>
  Array.from({ length: count }, () => [kind, damage]);

const EACH_KIND: Script["hits"] = [
  ["projectile", 4.5],
  ["blast", 33.33],
  ["other", 7],
];

/** With the default balance the player lives through each, so that it can be played in the game. */
const SCRIPTS: Readonly<Record<string, Script>> = {
  each_kind_of_hit: { tier: 4, mods: [], hits: EACH_KIND },
  with_a_tweaker: { tier: 5, mods: ["quantumCell", "tweaker"], hits: EACH_KIND },
  drained: {
    tier: 4,
    mods: ["battery"],
    hits: [...repeated(4, "other", 70), ["other", 25], ...repeated(2, "other", 3)],
  },
  critical_hit_and_reboot: { tier: 5, mods: [], hits: [["other", 100], ["other", 101], ...repeated(12, "other", 1.5)] },
};

function play({ tier, mods, hits }: Script, rules: Balance["gear"]): Row[] {
  let projector: Projector = { charge: capacityOf(tier, mods, rules), upAt: 0, mods };
  return Array.from({ length: hits.length * TICKS_PER_SECOND + 1 }, (_, tick) => {
    const [kind = null, damage = 0] = hits[tick / TICKS_PER_SECOND] ?? [];
    let passed = damage;
    if (kind && isUp(projector, tick)) {
      const hit = { damage, owed: damage, price: priceOf(kind, mods, rules) };
      ({ projector, passed } = absorbHit(projector, tier, hit, tick, rules));
    }
    return { tick, kind, damage, passed, charge: projector.charge, up: isUp(projector, tick) };
  });
}

export function forceFieldCases({ gear }: Balance): Case[] {
  return Object.entries(SCRIPTS).map(([name, script]) => {
    const { tier, mods } = script;
    const given = { tier, mods, charge: capacityOf(tier, mods, gear), wireless_limit: wirelessLimit(tier, gear) };
    return { name, given, inputs: ["tick", "kind", "damage"], rows: play(script, gear) };
  });
}
