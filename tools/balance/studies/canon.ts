import { CANON_TEXT } from "../../../scripts/content/text/canon.ts";
import { brokenCanon, type CanonRule } from "../../../scripts/rules/canon.ts";
import { CAPPED_CLASSES } from "../../../scripts/rules/source.ts";
import type { Check } from "../check.ts";
import { keyOf } from "../situations.ts";
import type { Study } from "../study.ts";
import { capitalised, type Text } from "../text.ts";

const HOLDS: Text = ["соблюдено", "holds"];
const BROKEN: Text = ["нарушено", "broken"];
const CAPS = CAPPED_CLASSES.map((efClass) => keyOf(efClass, "cap"));

const KEYS: Readonly<Record<CanonRule, readonly string[]>> = {
  weak_never_kills: [...CAPS, "dose.phases.lethal"],
  heavier_is_stronger: CAPS,
  allenite_is_a_coma: ["dose.allenite.cap", "dose.phases.coma"],
  ricenite_kills: ["dose.ricenite.death_delay", "dose.damage.full_scale"],
  teltnite_shields: ["shielding.classes_per_block"],
  mass_is_conserved: ["bes.units", "bes.old_units"],
};

export const CANON: Study = {
  id: "canon",
  title: ["Канон", "Canon"],
  run({ balance, effects }) {
    const broken = brokenCanon(balance, effects);
    const checks = (Object.keys(KEYS) as CanonRule[]).map((rule): Check => {
      const ok = !broken.includes(rule);
      const figure = capitalised(CANON_TEXT[`energatives.canon.${rule}`]);
      return {
        id: `canon.${rule}`,
        kind: "canon",
        figure,
        found: ok ? HOLDS : BROKEN,
        wanted: HOLDS,
        ok,
        keys: KEYS[rule],
      };
    });
    return { tables: [], charts: [], checks };
  },
};
