/** Where chaos happens, and what stands there at first. */
import { buildReactor } from "../saves/busy-world.ts";
import { CHEST, placeMachine, shifted } from "../support/machines.ts";
import { id } from "../support/world.ts";

export const PLAYERS = ["Ann", "Bob"];
/** The yard reaches this far from home, and so lies in four chunks. */
export const YARD = 5;
export const HOME = [0, 64, 0];
/** Across a chunk border. */
export const REACTOR = [-16, 65, 0];
export const MINEFIELD = [0, 64, 36];
/** From here the yard is partly loaded, and from `FAR` not at all. */
export const EDGE = [70, 64, 0];
export const FAR = [-900, 64, 0];

/** Pat and the cow meet every class but the fifth, and nothing else that could hurt them. */
export const WARD = [400, 64, 0];
export const DOSED_SUBJECTS = ["Pat", "Cow"];

/** Small craters and quick machines, so that a short run gets through more. */
const TUNING = ["bes.crater.radius 3", "bes.crater.max_radius 4", "machines.time_factor 0.2"];

export function setUp(world) {
  for (const who of PLAYERS) world.join(who, { at: HOME, op: true });
  world.join("Pat", { at: WARD }).do({ spawn: { who: "Cow", type: "cow", at: shifted(WARD, 1, 0, 0) } });
  for (const value of TUNING) world.run(`tune ${value}`);
  for (const kit of ["Ann mk5", "Ann equipment", "Bob mk4", "Bob equipment"]) world.run(`kit ${kit}`);
  buildReactor(world, REACTOR);
  for (const item of ["viercite_dust", "metal_dust", "pressed_allenite"])
    world.do({ put: { at: shifted(REACTOR, 0, 1, 0), item: id(item), count: 16 } });
  placeMachine(world, "centrifuge", [-1, 64, -3])
    .power(1)
    .drain()
    .load({ [id("cooled_mixture")]: 32 });
  placeMachine(world, "cryostat", [2, 64, -3]).load({ [id("ricenite_dust")]: 6 });
  placeMachine(world, "modificationTable", [1, 64, -4]);
  world.set([-3, 64, 3], CHEST).set([3, 64, 3], "dropper", { facing_direction: 1 });
  // From the chest, across a chunk border and up to the centrifuge's inlet.
  world.fill([-3, 64, -3], [-3, 64, 2], id("duct")).fill([-2, 64, -3], [-2, 65, -3], id("duct"));
}
