import { expect, test } from "vitest";
import { loadStudyInput } from "../../tools/balance/load-input.ts";
import { runStudy } from "../../tools/balance/results.ts";
import { STUDIES } from "../../tools/balance/studies/index.ts";
import { judge } from "../../tools/balance/verdict.ts";

const ELEMENTS = ["energite", "aigerite", "viercite", "allenite"];
const each = (name, value) => ELEMENTS.map((element) => `dose.${element}.${name}=${value}`);

/** Settings, and the checks that they must fail, by their words or their ids. */
const MISTAKES = [
  [["dose.allenite.cap=960"], /never kills|^Allenite's (cap|phase)/],
  [["dose.aigerite.cap=850"], /heavier/],
  [["dose.allenite.cap=900"], /brings on a coma|^Allenite's (cap|phase)/],
  [["dose.ricenite.death_delay=6"], /kills within seconds|Death from Ricenite|layer of Ricenite/],
  [["shielding.classes_per_block=0"], /Teltnite shields|Teltnite: one block/],
  [["bes.old_units=21"], /creates no matter|create energative matter/],
  [["reactor.waste_every=1"], /survival cannot reach/],
  [["dose.energite.cap=301"], /^Energite's (cap|phase)/],
  [["dose.aigerite.cap=601"], /^Aigerite's (cap|phase)/],
  [["dose.viercite.cap=600"], /^Viercite's (cap|phase)|blindness after a class 3/],
  [["dose.ricenite.death_delay=0.8"], /5 ticks late/],
  [["dose.ricenite.death_delay=0.45"], /noticed at once/],
  [["dose.damage.lethal=1.9", "dose.damage.full_scale=4.1"], /^Hearts lost/],
  [["dose.stacking.limit=1"], /^Stacking/],
  [each("jump", 0), /layer's jump/],
  [["dose.decay.delay=35"], /^End of/],
  [["dose.decay.delay=5", "dose.decay.fast=100"], /^End of/],
  [[...each("hold", 0), "dose.ricenite.hold=0", "dose.hold.minimum=0"], /'s hold|^The hold/],
  [["dose.viercite.hold=181", "dose.allenite.hold=481"], /^(Viercite|Allenite)'s hold/],
  [["dose.phases.lethal=700", "dose.phases.coma=700", "dose.damage.lethal=100"], /layer of (Viercite|Allenite)/],
  [["dose.milk_limit=1000"], /^Milk: nausea/],
  [["zones.marker.radius=48", "zones.marker.minutes=41", "zones.marker.full_minutes=19"], /^A marker/],
  [["dose.ricenite.lifetime=181"], /cools/],
  [["bes.misfire.core=99"], /misfire/],
  [["zones.marker.core_share=1"], /^The fringe/],
  [["bes.pulse.reach=1.9"], /pulse/],
  [["bes.damage.per_wall=1"], /Teltnite: three blocks/],
  [["bes.crater.max_radius=24"], /^A cluster/],
  [["bes.odds.diamond_pickaxe=0"], /diamond|^Silk Touch/],
  [["bes.odds.old_device=16", "bes.odds.other_tool=49"], /old device|by hand/],
  [["sites.mine.fewest_devices=2", "sites.mine.most_devices=2"], /devices in a Mine/],
  [["processes.ricenite.energy=200000"], /^The loop/],
  [["reactor.overdrive.power=1", "reactor.overdrive.peak_power=1"], /^Overdrive: a unit/],
  [["reactor.overdrive.peak_pressure=0"], /^Venting/],
  [["dose.milk_limit=700"], /^milk.in_zone/],
  [["gear.mk0.stops=0"], /^suits.mk0/],
  [["gear.mk1.stops=1"], /^suits.mk1/],
  [["gear.mk2.stops=0"], /^suits.mk2/],
  [["gear.mk3.stops=0"], /^suits.mk3/],
  [["gear.mk4.charge=0"], /^field.mk4/],
  [["gear.mk4.wireless=1000"], /^field.linked_mk4/],
  [["gear.mk5.charge=1"], /^field.(linked_)?mk5|^subject_17.possible/],
  [["weapons.emitter.damage=0"], /^field.emitter/],
  [["weapons.ray_gun.dose=10"], /^field.ray_gun/],
  [["bes.damage.peak=5000"], /^subject_17.possible/],
  [["bes.damage.peak=500"], /^subject_17.needs_wall/],
  [["sites.meteorite.generate=false"], /^progression.(hours|meteorites|mine)/],
  [["sites.meteorite.chunks=4096"], /^progression.hours/],
  [["processes.casting.energy=5000000"], /^routes.parts.start/],
  [["processes.press.energy=200000"], /^routes.(parts.bulk|press_on_coal)/],
  [["processes.ricenite.energy=5000000"], /^routes.ricenite.start/],
  [["reactor.vent_yield=4"], /^routes.ricenite.bulk/],
  [["equipment.cryostat_units=1"], /^routes.harvest.start/],
  [["sites.mine.chunks=16", "equipment.cryostat_units=64"], /^routes.harvest.bulk/],
  [["processes.coal.energy=0"], /^routes.power.start/],
  [["processes.coal.energy=80000"], /^routes.power.bulk/],
  [["processes.ricenite.seconds=60"], /^routes.disperser_keeps_up/],
];

const defaults = judge({});
const matches = (pattern, { id, figure }) => pattern.test(figure) || pattern.test(id);

test("the default, short_blindness and quick pass; spec_damage fails because Allenite kills", () => {
  expect(defaults.failures).toEqual([]);
  expect(["short_blindness", "quick"].flatMap((preset) => judge({ preset }).failures)).toEqual([]);
  expect(judge({ preset: "spec_damage" }).failures.map(({ figure }) => figure)).toEqual([
    "A weak source never kills",
    "Allenite's phase at its cap",
  ]);
});

test.each(MISTAKES)("%j fails %s, which names one of those keys", (set, pattern) => {
  const isMeant = (check) => matches(pattern, check);
  const design = loadStudyInput({ set });
  const studies = STUDIES.filter((_, index) => defaults.studies[index].checks.some(isMeant));
  const checks = studies.flatMap((study) => runStudy(study, design, "en").checks).filter(isMeant);
  expect(checks).not.toEqual([]);
  const namesKey = ({ keys }) => set.some((pair) => keys.includes(pair.split("=")[0]));
  expect(checks.filter((check) => check.ok || !namesKey(check))).toEqual([]);
});

test("every check is failed by a mistake above, and names only real keys", () => {
  const spared = defaults.checks.filter((check) => !MISTAKES.some(([, pattern]) => matches(pattern, check)));
  // No key changes a recipe. The preset of the next test fails this one.
  expect(spared.map(({ id }) => id)).toEqual(["progression.string"]);
  expect(defaults.checks.flatMap(({ keys }) => keys).filter((key) => !defaults.values.has(key))).toEqual([]);
});

test("the numbers of release 0.1.0 make routes pointless, and Mk. V too slow", () => {
  const { failures } = judge({ preset: "design_0_1_0" });
  expect(failures.map(({ id }) => id)).toEqual([
    "progression.hours",
    "progression.string",
    "routes.parts.bulk",
    "routes.ricenite.bulk",
    "routes.press_on_coal",
  ]);
  expect(failures.map(({ value }) => value)).toEqual(expect.arrayContaining([112, 663]));
});

test("figures on the edges of their corridors pass", () => {
  const set = ["dose.ricenite.death_delay=0.5", "dose.viercite.hold=120", "bes.odds.old_device=15"];
  expect(judge({ set: [...set, "bes.pulse.reach=3", "bes.crater.radius=23.3"] }).failures).toEqual([]);
});

test("a lighter element may act faster than a heavier one: only the caps are canon", () => {
  const { checks } = judge({ set: ["dose.energite.speed=100"] });
  expect(checks.find(({ figure }) => /heavier/.test(figure)).ok).toBe(true);
});
