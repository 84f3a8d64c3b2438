/** Signs that the moves take effect, found by comparing the saves before and after a step. */
import { blocksIn, bodyOf, itemsIn, perSave } from "../saves/contents.ts";
import { recordsOf, valueOf } from "../saves/records.ts";
import { doseOf } from "./invariants.ts";

function sight(holds) {
  return (read) => {
    const reading = perSave(read);
    return (before, after) => holds(reading(before), reading(after));
  };
}

const changeIn = sight((before, after) => JSON.stringify(before) !== JSON.stringify(after));
const riseIn = sight((before, after) => after > before);
const fallIn = sight((before, after) => after < before);

const records = (store) => (save) => recordsOf(save, store).length;
const onItems = (key) => (save) => itemsIn(save).flatMap((item) => valueOf(item, key) ?? []);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const reactors = (save) => recordsOf(save, "machines").filter(({ type }) => type === "reactor");

export const SIGHTS = {
  "dust laid": riseIn(records("layer_owners")),
  "a layer gone": fallIn((save) => blocksIn(save, (id) => id.endsWith("_layer")).length),
  "a zone begun": riseIn(records("zones")),
  "a zone ended": fallIn(records("zones")),
  "a fuse lit": riseIn(records("fuses")),
  "a blast": riseIn(records("blasts")),
  "a machine built": riseIn(records("machines")),
  "a machine gone": fallIn(records("machines")),
  "a machine's stock changed": changeIn((save) => recordsOf(save, "machines").map(({ inputs }) => inputs)),
  "a reactor burning": changeIn((save) => reactors(save).map(({ gauges }) => gauges.burnt)),
  "a reactor in overdrive": riseIn((save) => reactors(save).filter(({ gauges }) => gauges.overdrive).length),
  "a safe filled": riseIn((save) => sum(onItems("contents")(save).flatMap(Object.values))),
  "a safe emptied": fallIn((save) => sum(onItems("contents")(save).flatMap(Object.values))),
  "Ricenite frozen": riseIn((save) => onItems("cryostat")(save).flatMap(({ lives }) => lives).length),
  "a suit's charge changed": changeIn((save) => sum(onItems("projector")(save).map(({ charge }) => charge))),
  "a suit refitted": changeIn((save) =>
    onItems("projector")(save)
      .flatMap(({ mods }) => mods)
      .sort(),
  ),
  "a ray gun used": changeIn((save) => sum(onItems("ray_charge")(save))),
  "a death": riseIn((save) => save.bodies.filter(({ player, diedAt }) => player && diedAt).length),
  "a patient in a coma": riseIn((save) => ["Pat", "Cow"].filter((who) => doseOf(bodyOf(save, who)) > 900).length),
};
