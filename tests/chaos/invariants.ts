/** What must hold after every step. Each function lists what does not. */
import { COOLED_FILM, DEVICES, FALLOUT_FILM, HALF } from "../../scripts/content/devices.ts";
import { RICENITE } from "../../scripts/content/elements.ts";
import { ZONE_MARKER } from "../../scripts/content/ids.ts";
import { DUCT } from "../../scripts/content/machines/conduits.ts";
import { CABLE, MACHINES } from "../../scripts/content/machines/rows.ts";
import { ACTIVE_BLOCKS, ACTIVE_LAYERS } from "../../scripts/content/matter.ts";
import { blocksIn, bodyOf, cellOf, holdersIn, OVERWORLD } from "../saves/contents.ts";
import { ledgerOf } from "../saves/ledger.ts";
import { cellsOf, nowIn, recordsOf, REFUGE } from "../saves/records.ts";
import { HOME, DOSED_SUBJECTS, REACTOR, WARD } from "./arena.ts";

const LETHAL_DOSE = 950;
const FULL_HEALTH = { Pat: 20, Cow: 10 };
/** Zones are checked once a second. */
const OVERDUE_TICKS = 25;

export const doseOf = (body) => body.properties.energative_dose ?? 0;

export function doseFaults(save) {
  const outside = save.bodies.filter((body) => !(doseOf(body) >= 0 && doseOf(body) <= 1000));
  const hurt = DOSED_SUBJECTS.filter((who) => {
    const body = bodyOf(save, who);
    return body?.health !== FULL_HEALTH[who] || doseOf(body) > LETHAL_DOSE;
  });
  return [
    ...outside.map((body) => `${body.who} has a dose of ${doseOf(body)}`),
    ...hurt.map((who) => `classes 1 to 4 have hurt ${who}`),
  ];
}

/** The add-on wrote every record here itself. */
export function refusedRecords(save) {
  const keys = holdersIn(save).flatMap(({ properties = {} }) => Object.keys(properties));
  return keys.filter((key) => key.startsWith(REFUGE)).map((key) => `a sound record was set aside: ${key}`);
}

/** The losses that the game is meant to have, besides those that a step declares. */
export function isLossDue(before, after) {
  const blasts = [before, after].map((save) => recordsOf(save, "blasts"));
  const isNearRupture = ({ type, gauges }) => type === "reactor" && (gauges.overdrive || gauges.temperature > 2500);
  return (
    new Set(blasts.map((list) => list.map(({ number }) => number).join())).size > 1 ||
    blasts.flat().some(({ stages }) => stages.includes("0")) ||
    recordsOf(before, "machines").some((machine) => isNearRupture(machine) || machine.chosen?.startsWith("research")) ||
    before.bodies.some(({ dropped }) => dropped && dropped.age + after.tick - before.tick > 6000)
  );
}

/** `gain` is what the step brings into the world. */
export function ledgerFaults(before, after, { gain = {}, mayLose = false }) {
  const [had, has] = [ledgerOf(before), ledgerOf(after)];
  return Object.keys({ ...had, ...has, ...gain }).flatMap((account) => {
    const change = Math.round(((has[account] ?? 0) - (had[account] ?? 0) - (gain[account] ?? 0)) * 100) / 100;
    if (change > 0) return [`${change} of ${account} came from nowhere`];
    return change < 0 && !mayLose && !isLossDue(before, after) ? [`${-change} of ${account} vanished`] : [];
  });
}

const isOverdue = (zone, save) => zone.timer && zone.timer.endsAt + OVERDUE_TICKS < nowIn(save);

/** `before` is a save from over a second ago. A zone with a block may wait for its chunk. */
export function overdueZones(before, after) {
  const late = (save) => recordsOf(save, "zones").filter((zone) => !zone.block && isOverdue(zone, before));
  return late(after).map(({ timer }) => `zone ${timer.number} has outlived its timer`);
}

const keyOf = (place) => `${place.dimension} ${cellOf(place)}`;
const isNear = ([x, , z], place) => Math.max(Math.abs(place.x - x), Math.abs(place.z - z)) < 60;
const isLoaded = (place) => place.dimension === OVERWORLD && [HOME, WARD].some((spot) => isNear(spot, place));
const cubeOf = ({ dimension, x, y, z }) => `${dimension} ${[x, y, z].map((axis) => Math.floor(axis / 16))}`;

/** For each store, the block that a record stands for, and the blocks that must have a record. */
const PAIRS = {
  // A duct that touches nothing does nothing, so after a crash it gets its record only when something joins it.
  ducts: { blockOf: () => DUCT, needing: [] },
  machines: { blockOf: ({ type }) => MACHINES[type].id, needing: Object.values(MACHINES).map(({ id }) => id) },
  cables: { blockOf: () => CABLE, needing: [CABLE] },
  zones: { blockOf: ({ block }) => block, needing: [...ACTIVE_BLOCKS.keys(), ZONE_MARKER, DEVICES.old] },
  ricenite: { blockOf: () => RICENITE.layer.id, needing: [RICENITE.layer.id] },
  layer_owners: { blockOf: ({ layer }) => layer, needing: [] },
};

/** With the players at home. Reconciling takes a while, so the list need only become empty in the end. */
export function orphans(save) {
  const blocks = blocksIn(save, (id) => id.startsWith("energatives:")).filter(isLoaded);
  const idAt = new Map(blocks.map((block) => [keyOf(block), block.id]));
  const loaded = (store) => (["cables", "ducts"].includes(store) ? cellsOf : recordsOf)(save, store).filter(isLoaded);
  const dusty = new Set(blocks.filter(({ id }) => ACTIVE_LAYERS.includes(id)).map(cubeOf));
  const chests = new Set(save.terrain[OVERWORLD].containers.map(({ at }) => `${at}`));
  const stray = (store, isStray) =>
    loaded(store).flatMap((record) =>
      isStray(record) ? [`${store} has a record with no block at ${cellOf(record)}`] : [],
    );
  return [
    ...Object.entries(PAIRS).flatMap(([store, { blockOf, needing }]) => {
      const recorded = new Set(loaded(store).map(keyOf));
      const bare = blocks.filter((block) => needing.includes(block.id) && block.states[HALF] !== "upper");
      return [
        ...stray(store, (record) => blockOf(record) && idAt.get(keyOf(record)) !== blockOf(record)),
        ...bare.flatMap((block) =>
          recorded.has(keyOf(block)) ? [] : [`${block.id} at ${cellOf(block)} has no record`],
        ),
      ];
    }),
    ...stray("dust", (cube) => !dusty.has(cubeOf(cube))),
    ...stray("hot_containers", (record) => !chests.has(`${cellOf(record)}`)),
    ...blocks
      .filter((block) => block.states[HALF] === "upper" && idAt.get(keyOf({ ...block, y: block.y - 1 })) !== block.id)
      .map((block) => `half a device is left at ${cellOf(block)}`),
  ];
}

/** After the clock has been moved past every timer. A running reactor renews its own leak. */
export function leftovers(save) {
  const timed = recordsOf(save, "zones").filter((zone) => zone.timer && `${cellOf(zone)}` !== `${REACTOR}`);
  const remains = [ZONE_MARKER, RICENITE.layer.id, FALLOUT_FILM, COOLED_FILM];
  return [
    ...timed.filter((zone) => !zone.block || isLoaded(zone)).map(({ timer }) => `zone ${timer.number} never ended`),
    ...["fuses", "blasts"].flatMap((store) =>
      recordsOf(save, store).map((record) => `${store} still has ${cellOf(record)}`),
    ),
    ...blocksIn(save, (id) => remains.includes(id))
      .filter(isLoaded)
      .map((block) => `${block.id} is still at ${cellOf(block)}`),
  ];
}
