import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, conditionAt } from "../../../scripts/rules/condition.ts";
import { applyJumps } from "../../../scripts/rules/dose.ts";
import { fieldSource } from "../../../scripts/rules/field.ts";
import { damagePerSecond } from "../../../scripts/rules/phases.ts";
import { contactSource, layerJump } from "../../../scripts/rules/source.ts";
import { symptomsOf } from "../../../scripts/rules/symptoms.ts";
import { PHASE_EFFECTS } from "../../support/design.ts";
import { balance } from "./inputs.ts";

const rules = balance.dose;
const weakClass = fc.constantFrom(1, 2, 3, 4);
const dose = fc.double({ min: 0, max: 1000, noNaN: true });
const carried = fc
  .tuple(weakClass, fc.integer({ min: 1, max: 20736 }))
  .map(([efClass, units]) => contactSource("carried", efClass, units, rules));
const layer = weakClass.map((efClass) => ({
  ...contactSource("layer", efClass, 1, rules),
  jump: layerJump(efClass, rules),
}));
const zone = fc
  .tuple(weakClass, fc.double({ min: 0, max: 31.9, noNaN: true }), fc.double({ min: 0.01, max: 1, noNaN: true }))
  .map(([efClass, range, strength]) =>
    fieldSource({ efClass, core: 16, radius: 32, strength }, range, { teltnite: 0, tIridium: 0 }, balance),
  );

test("no history of class 1 to 4 sources reaches a dose that does damage", () => {
  const stretch = fc.tuple(fc.array(fc.oneof(carried, layer, zone), { maxLength: 12 }), fc.nat(100_000));
  fc.assert(
    fc.property(dose, fc.array(stretch, { minLength: 1 }), (start, stretches) => {
      let condition = conditionAt(start);
      for (const [sources, ticks] of stretches) {
        const ceiling = Math.max(condition.dose, ...sources.map(({ cap }) => cap));
        condition = advance(condition, sources, ticks, rules);
        expect(condition.dose).toBeGreaterThanOrEqual(0);
        expect(condition.dose).toBeLessThanOrEqual(ceiling);
        expect(damagePerSecond(condition.dose, rules)).toBe(0);
      }
    }),
    { numRuns: 1000 },
  );
});

test("one long step gives the same dose as many short ones", () => {
  fc.assert(
    fc.property(
      dose,
      fc.array(carried, { maxLength: 4 }),
      fc.integer({ min: 1, max: 600 }),
      (start, sources, steps) => {
        let stepped = conditionAt(start);
        for (let step = 0; step < steps; step++) stepped = advance(stepped, sources, 5, rules);
        expect(advance(conditionAt(start), sources, steps * 5, rules).dose).toBeCloseTo(stepped.dose, 6);
      },
    ),
  );
});

test("jumps do not depend on the order of their sources", () => {
  fc.assert(
    fc.property(
      dose,
      fc.array(layer),
      (start, sources) => applyJumps(start, sources) === applyJumps(start, sources.toReversed()),
    ),
  );
});

test("each symptom lasts until its level is no longer due, and no longer", () => {
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 950 }), (start) => {
      for (const [effect, { level, ticks }] of Object.entries(symptomsOf(conditionAt(start), rules, PHASE_EFFECTS))) {
        const levelAfter = (later) =>
          symptomsOf(advance(conditionAt(start), [], later, rules), rules, PHASE_EFFECTS)[effect]?.level ?? 0;
        expect(levelAfter(ticks - 1)).toBeGreaterThanOrEqual(level);
        expect(levelAfter(ticks + 1)).toBeLessThan(level);
      }
    }),
  );
});
