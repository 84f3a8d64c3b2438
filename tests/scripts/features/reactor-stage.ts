import { FACING } from "../../../scripts/content/machines/rows.ts";
import { REACTOR_EXAMPLE, REACTOR_SHAPE } from "../../../scripts/content/reactor/shape.ts";
import { partsOf } from "../../../scripts/rules/multiblock.ts";
import { contentsAt, machineRecords, screenText, shifted } from "../../support/machines.ts";
import { id, openWorld } from "../../support/world.ts";

export const [VR, METAL, PRESSED] = [id("viercite_dust"), id("metal_dust"), id("pressed_allenite")];
export const [AL, WASTE, TT] = [id("allenite_ingot"), id("active_waste"), id("teltnite_dust")];

/** The example reactor, standing on the ground, with the player A before it. */
export async function withReactor({ at = [8, 65, 8], set = [], mode = "survival", ...options } = {}) {
  const world = await openWorld({ language: "en_US", balance: { set }, ...options });
  const stand = shifted(at, 0, -1, 4);
  world.join("A", { at: stand, mode });
  for (const { offset, id, states } of REACTOR_EXAMPLE)
    world.set(shifted(at, offset.x, offset.y, offset.z), id, id.startsWith("minecraft:") ? undefined : states);

  const recordAt = (cell) => machineRecords(world).find(({ x, y, z }) => `${[x, y, z]}` === `${cell}`);
  const cells = (letter) =>
    partsOf(REACTOR_SHAPE, { x: at[0], y: at[1], z: at[2] }, "south")
      .filter((part) => part.letter === letter)
      .map(({ cell }) => [cell.x, cell.y, cell.z]);
  const reactor = {
    at,
    stand,
    cells,
    recordAt,
    cryostat: shifted(at, 1, 0, 0),
    battery: shifted(at, 2, 0, 0),
    disperser: shifted(at, -1, 0, 0),
    outlet: shifted(at, 0, -1, 0),
    record: () => recordAt(at),
    gauges: () => recordAt(at).gauges,
    made: () => contentsAt(world, reactor.outlet),
    settled: () => contentsAt(world, shifted(at, -2, -1, -2)),
    charge: () => recordAt(reactor.battery).energy + recordAt(at).energy,
    isStanding: () => world.game.blockAt(at).id === id("reactor"),
    /** Sets every cell of one letter of the shape. */
    fit(letter, block) {
      for (const cell of cells(letter)) world.set(cell, block);
      return reactor;
    },
    load(stock) {
      for (const [item, count] of Object.entries(stock)) world.do({ put: { at: shifted(at, 0, 1, 0), item, count } });
      return reactor;
    },
    fuel: (units) => reactor.load({ [VR]: units, [METAL]: units }),
    click(letter, who = "A") {
      world.do({ use: { who, at: cells(letter)[0] } }).wait(0.1);
      return reactor;
    },
    /** Opens the screen unless it is open. */
    screen(who = "A") {
      if (!world.see(who).form) world.do({ use: { who, at } }).wait(0.1);
      return screenText(world, who);
    },
    press(button, who = "A") {
      reactor.screen(who);
      world.do({ form: { who, press: button } });
      return reactor;
    },
    overdrive: () => reactor.press("Start or stop overdrive"),
    force: () => reactor.press("Start despite the interlock").press("Yes, I accept the risk"),
    rebuild: () => world.set(at, id("reactor"), { [FACING]: "south" }),
    /** Whole seconds until the condition holds. */
    until(condition, limit) {
      for (let seconds = 0; seconds <= limit; seconds++) {
        if (condition()) return seconds;
        world.wait(1);
      }
      throw new Error(`not within ${limit} s: ${condition}`);
    },
    toPeak: () => reactor.until(() => reactor.gauges().singularity === 100, 90),
  };
  return { world, reactor };
}

/** The style of each of the panel's five pictures. */
export function gaugesShown(world, who = "A") {
  const pictures = world.see(who).screen.filter(({ kind }) => kind === "image");
  return pictures.slice(0, 5).map(({ path }) => /(\w+)_\d+\.png/.exec(path)[1]);
}
