import { expect, test } from "vitest";
import {
  capacityOf,
  EMPTY_PROJECTOR,
  isUp,
  MOD_SLOTS,
  priceOf,
  SLOT_OF_MOD,
  absorbHit,
  usableCharge,
  wirelessLimit,
} from "../../../scripts/rules/field-projector.ts";
import { balance } from "./inputs.ts";

const rules = balance.gear;
const charged = (charge, upAt = 0) => ({ charge, upAt, mods: [] });

test.each([
  [4, [], 10_000],
  [5, [], 40_000],
  [4, ["battery"], 15_000],
  [5, ["quantumCell"], 50_000],
  [4, ["tweaker", "heatsink"], 10_000],
])("tier %i with %j holds %i HE", (tier, mods, capacity) => {
  expect(capacityOf(tier, mods, rules)).toBe(capacity);
});

test.each([
  ["battery", "cell"],
  ["quantumCell", "cell"],
  ["tweaker", "tweaker"],
  ["heatsink", "cladding"],
])("%s goes in the %s slot", (mod, slot) => {
  expect(SLOT_OF_MOD[mod]).toBe(slot);
  expect(MOD_SLOTS).toContain(slot);
});

test.each([
  [9999, 4, 9999],
  [40_000, 4, 10_000],
  [40_000, 5, 40_000],
])("of %i HE, tier %i can use %i", (charge, tier, usable) => {
  expect(usableCharge(charged(charge), tier, rules)).toBe(usable);
});

test.each([
  [4, 100],
  [5, Infinity],
])("a transmitter gives tier %i up to %d HE", (tier, limit) => {
  expect(wirelessLimit(tier, rules)).toBe(limit);
});

test.each([
  [EMPTY_PROJECTOR, false],
  [charged(0), false],
  [charged(1, 100), true],
  [charged(1, 101), false],
])("%j is up at tick 100: %s", (projector, expected) => {
  expect(isUp(projector, 100)).toBe(expected);
});

test.each([
  ["projectile", 50, 25],
  ["blast", 50, 75],
  ["other", 50, 50],
])("a point of %s damage costs %i HE, or %i with a tweaker", (kind, plain, tweaked) => {
  expect([priceOf(kind, [], rules), priceOf(kind, ["tweaker"], rules)]).toEqual([plain, tweaked]);
});

test.each([
  ["is paid for", 501, 10, 10, charged(1), 0],
  ["that takes the last HE reboots it", 500, 10, 10, charged(0, 1200), 0],
  ["that empties it passes the rest on", 400, 10, 10, charged(0, 1200), 2],
  ["of 100 is not critical", 10_000, 100, 100, charged(5000), 0],
  ["above 100 reboots it", 10_000, 101, 101, charged(4950, 1200), 0],
  ["costs only what is owed, but is judged whole", 10_000, 101, 1, charged(9950, 1200), 0],
  ["costs whole HE", 100, 0.25, 0.25, charged(87), 0],
  ["cannot spend a Mk. V chestplate's surplus", 40_000, 300, 300, charged(30_000, 1200), 100],
])("a hit on a Mk. IV %s", (_, charge, damage, owed, projector, passed) => {
  expect(absorbHit(charged(charge), 4, { damage, owed, price: 50 }, 1000, rules)).toEqual({ projector, passed });
});

test("a new chestplate has no charge and no modification, and is not rebooting", () => {
  expect(EMPTY_PROJECTOR).toEqual(charged(0));
});
