/** What a station holds beyond its row in the table, by its name. A station needs no entry here. */
import { DEVICES, HALF } from "../../../../scripts/content/devices.ts";
import { AIGERITE, ALLENITE, ENERGITE, T_IRIDIUM, TELTNITE, VIERCITE } from "../../../../scripts/content/elements.ts";
import { CABLE, FACING } from "../../../../scripts/content/machines/rows.ts";
import { RANGE_BLOCKS } from "../../../../scripts/content/range.ts";
import type { Spot } from "../../../../scripts/content/range-station.ts";
import { REACTOR_EXAMPLE } from "../../../../scripts/content/reactor/index.ts";
import type { ExampleBlock } from "../../../../scripts/content/reactor/shape.ts";
import { ARMOUR, BARS, CONCRETE, GLASS, GREEN_HULL, HAZARD_PANEL, LAMP, STRIPES } from "../materials.ts";
import { PRESS_EXAMPLE } from "../multiblocks.ts";
import { ASPHALT, gateTowards, GREEN, ORANGE, RED, WHITE, YELLOW, type Bay } from "./bay.ts";

/** T-Iridium under a source keeps it from whoever digs below the range. */
function shieldBelow(bay: Bay, [across, depth]: Spot, reach = 1): void {
  bay.fill([across - reach, depth - reach], [across + reach, depth + reach], [0, 0], T_IRIDIUM.block.id);
}

/** Behind the counter, and too far back to dose anyone at it. */
function showcase(bay: Bay, across: number, block: string, colour: string): void {
  bay.fill([across - 2, 3], [across + 2, 3], [1, 6], GLASS);
  bay.pave([across - 2, 1], [across + 2, 2], colour);
  bay.pave([across - 2, 6], [across + 2, 10], colour);
  shieldBelow(bay, [across, 8]);
  bay.put([across, 8], 1, block);
}

function elements(bay: Bay): void {
  showcase(bay, -9, ENERGITE.block.id, GREEN);
  showcase(bay, -3, AIGERITE.block.id, "minecraft:lime_concrete");
  showcase(bay, 3, VIERCITE.block.id, "minecraft:cyan_concrete");
  showcase(bay, 9, ALLENITE.block.id, "minecraft:light_blue_concrete");
  // Storage heat: only the snow by the Allenite melts.
  for (const across of [-9, -3, 3, 9]) bay.put([across, 9], 1, "minecraft:snow");
  for (const across of [-6, 0, 6]) bay.fill([across, 3], [across, 3], [1, 6], GREEN_HULL);
}

function walls(bay: Bay): void {
  bay.fill([-2, 3], [-1, 9], [1, 3], CONCRETE);
  bay.fill([1, 3], [2, 9], [1, 3], TELTNITE.block.id);
  bay.fill([0, 3], [0, 9], [1, 3], GLASS);
  shieldBelow(bay, [0, 6], 2);
  bay.put([0, 6], 1, ALLENITE.block.id);
  for (const across of [-3, 3]) bay.put([across, 6], 0, YELLOW);
}

function zone(bay: Bay): void {
  const { zone: field } = bay.station;
  if (!field) return;
  bay.disc(field.at, field.radius, YELLOW);
  bay.disc(field.at, field.core + 0.5, ORANGE);
  shieldBelow(bay, field.at);
  bay.put(field.at, 1, RANGE_BLOCKS.emitter);
}

/** Behind a gate, so that nobody strays in blind. */
function ricenite(bay: Bay): void {
  bay.pave([-2, 1], [2, 3], STRIPES);
  bay.pave([-2, 4], [2, 13], RED);
  bay.pave([-1, 8], [1, 10], "minecraft:black_concrete");
  bay.fill([-2, 3], [2, 3], [1, 3], (_x, y) => (y === 3 ? HAZARD_PANEL : ARMOUR));
  bay.put([0, 3], 1, gateTowards("north"));
  bay.put([0, 3], 2, "minecraft:air");
  for (const across of [-2, 2]) bay.put([across, 1], 4, LAMP);
}

/** Depths are negative: the gallery is measured from its device. */
function gallery(bay: Bay): void {
  const { half } = bay;
  bay.pave([-half, 7], [half, -40], RED);
  bay.pave([-half, -41], [half, -60], YELLOW);
  bay.pave([-half, -61], [half, -65], GREEN);
  bay.pave([-1, -41], [1, -60], ASPHALT);
  bay.pave([-half, -40], [half, -40], STRIPES);
  for (const distance of [10, 20, 30, 40, 50, 60]) {
    if (distance !== 40) bay.pave([-half, -distance], [half, -distance], WHITE);
    for (const across of [-half, half]) {
      bay.stand({ at: [across, -distance], sign: [`До БЭС\n${distance} м`, `To the BES\n${distance} m`] });
    }
  }
  bay.fill([-half, -41], [-2, -43], [1, 3], TELTNITE.block.id);
  bay.fill([2, -41], [half, -43], [1, 3], CONCRETE);

  bay.disc([0, 0], 5.5, STRIPES);
  shieldBelow(bay, [0, 0], 2);
  for (const across of [-5, 5]) {
    for (const depth of [-3, 3]) bay.fill([across, depth], [across, depth], [1, 3], (_x, y) => (y === 3 ? LAMP : BARS));
  }
  for (const [height, part] of ["lower", "upper"].entries()) {
    bay.put([0, 0], 1 + height, { name: DEVICES.sound, states: { [HALF]: part } });
  }
}

const OPPOSITE: Readonly<Record<string, string>> = { north: "south", south: "north", east: "west", west: "east" };

/** Turned to face north, and without its chests, which a reset would not empty. */
function multiblock(bay: Bay, [across, depth]: Spot, blocks: readonly ExampleBlock[]): void {
  for (const { offset, id, states } of blocks.filter((block) => block.id !== "minecraft:chest")) {
    const facing = OPPOSITE[String(states?.[FACING])];
    bay.put([across - offset.x, depth - offset.z], 2 + offset.y, {
      name: id,
      states: facing ? { [FACING]: facing } : {},
    });
  }
}

function power(bay: Bay): void {
  bay.put([0, 4], 1, CABLE);
  bay.machine([-1, 4], "battery");
}

function press(bay: Bay): void {
  multiblock(bay, [-1, 3], PRESS_EXAMPLE);
  bay.machine([-1, 3], "endlessBattery");
}

function reactor(bay: Bay): void {
  bay.pave([-3, 1], [3, 1], STRIPES);
  multiblock(bay, [0, 2], REACTOR_EXAMPLE);
}

function equipment(bay: Bay): void {
  bay.machine([-1, 5], "modificationTable");
  bay.machine([-1, 5], "endlessBattery", 0);
  bay.machine([-2, 3], "transmitter");
}

export const EXHIBITS: Readonly<Record<string, (bay: Bay) => void>> = {
  start: (bay) => showcase(bay, 0, TELTNITE.block.id, WHITE),
  elements,
  layers: (bay) => bay.pave([-3, 4], [3, 10], WHITE),
  milk: (bay) => bay.pave([-bay.half, 1], [bay.half, 5], WHITE),
  walls,
  zone,
  ricenite,
  gallery,
  power,
  press,
  reactor,
  equipment,
};
