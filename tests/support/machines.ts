import { CABLE, FACING, MACHINES } from "../../scripts/content/machines/rows.ts";
import { partsOf } from "../../scripts/rules/multiblock.ts";
import { openWorld } from "./world.ts";

export const CHEST = "minecraft:chest";
export const shifted = ([x, y, z], dx, dy, dz) => [x + dx, y + dy, z + dz];

/** An English-speaking world with A, an operator in creative mode whom nothing doses, at the origin. */
export async function openWorkshop(options = {}) {
  return (await openWorld({ language: "en_US", ...options })).join("A", { mode: "creative", op: true });
}

/** For a test that watches a working machine through its saved record, which would otherwise lag. */
export const SAVED_EACH_SECOND = { uncached: ["machineSaving"] };

/** Every machine's record, as the save file has it. */
export function machineRecords(world) {
  const pages = Object.entries(world.view().properties).filter(([key]) => key.startsWith("machines/"));
  return pages.flatMap(([, page]) => JSON.parse(page)[1]);
}

/** The open form's text, without colour codes; undefined when none is open. */
export function screenText(world, who = "A") {
  return world.see(who).form?.join("\n").replace(/§./g, "");
}

/** A machine that faces south: its inlet is above, its outlet to the north, and its power to the east. */
export function placeMachine(world, type, at = [3, 64, 0]) {
  const [inlet, outlet, socket] = [shifted(at, 0, 1, 0), shifted(at, 0, 0, -1), shifted(at, 1, 0, 0)];
  const chestAt = (cell) => world.game.blockAt(cell).id === CHEST || world.set(cell, CHEST);
  world.set(at, MACHINES[type].id, { [FACING]: "south" });
  const machine = {
    at,
    inlet,
    outlet,
    socket,
    /** Sets an endless battery beside it, or at the end of that many cables. */
    power(cables = 0) {
      if (cables > 0) world.fill(socket, shifted(socket, cables - 1, 0, 0), CABLE);
      world.set(shifted(socket, cables, 0, 0), MACHINES.endlessBattery.id);
      return machine;
    },
    /** Puts `{ id: count }` into a chest on top, from which it helps itself. */
    load(stock) {
      chestAt(inlet);
      for (const [item, count] of Object.entries(stock)) world.do({ put: { at: inlet, item, count } });
      return machine;
    },
    /** Sets a chest behind it. */
    drain() {
      chestAt(outlet);
      return machine;
    },
    /** Sets the other blocks of its multiblock. */
    build(layout) {
      for (const { letter, cell, blocks } of partsOf(layout, { x: at[0], y: at[1], z: at[2] }, "south"))
        if (letter !== "@") world.set([cell.x, cell.y, cell.z], blocks[0]);
      return machine;
    },
    record: () => machineRecords(world).find(({ x, y, z }) => x === at[0] && y === at[1] && z === at[2]),
    /** Uses it with what is in the hand, closing any screen first. */
    click(who = "A", emptyHand = false) {
      if (world.see(who).form) world.do({ form: { who, close: true } });
      world.do({ use: { who, at, emptyHand } }).wait(0.1);
      return machine;
    },
    open: (who = "A") => machine.click(who, true),
    press(button, who = "A") {
      world.do({ form: { who, press: button } });
      return machine;
    },
    screen: (who = "A") => screenText(world, who),
  };
  return machine;
}

/** What the container at a cell holds, as `{ id: count }`. */
export function contentsAt(world, at) {
  return world.game.blockAt(at).contents;
}
