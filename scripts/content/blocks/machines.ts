import type { Translated } from "../languages.ts";
import { ARM_STATES, ARMS, DUCT, DUCT_COMPONENT, hiddenState, VALVE, VALVES } from "../machines/conduits.ts";
import { LOWERED } from "../machines/formed.ts";
import { FORMED_PRESS, PRESS_BLOCKS } from "../machines/press.ts";
import {
  CABLE,
  CABLE_COMPONENT,
  CLICKABLE_COMPONENT,
  FACING,
  MACHINE_COMPONENT,
  MACHINES,
  WORKING,
  type MachineRow,
} from "../machines/rows.ts";
import { nameOf, type BlockPiece, type Components } from "../piece.ts";
import { formable, GENERIC_MODEL, geometry, materialsAt, OPEN_MODEL, WORKING_BONE } from "./models.ts";
import {
  HEARS_REDSTONE,
  IMMOVABLE,
  minedWith,
  NO_SNOW,
  surface,
  ticking,
  TICKS_ONCE,
  turnedBy,
  whenState,
} from "./parts.ts";

const STEEL: Components = { "minecraft:map_color": "#56635e", ...minedWith("pickaxe", 3.5, 6) };

/** Its tick only tells the script that its chunk is running. */
export function machineBlock({ id, title }: MachineRow): BlockPiece {
  const model = Object.values(MACHINES).some((known) => known.id === id) ? nameOf(id) : GENERIC_MODEL;
  return {
    id,
    title,
    group: "machines",
    sound: "metal",
    states: { [WORKING]: [false, true] },
    traits: { "minecraft:placement_direction": { enabled_states: [FACING], y_rotation_offset: 180 } },
    components: {
      ...geometry(model, { [WORKING_BONE]: whenState(WORKING, true) }),
      ...materialsAt(model, 0),
      ...OPEN_MODEL,
      ...HEARS_REDSTONE,
      ...STEEL,
      ...IMMOVABLE,
      ...ticking(70, 90),
      [MACHINE_COMPONENT]: {},
      [CLICKABLE_COMPONENT]: {},
    },
    permutations: [
      ...turnedBy(FACING),
      {
        condition: whenState(WORKING, true),
        components: { ...materialsAt(model, 1), "minecraft:light_emission": 7 },
      },
    ],
  };
}

export function casing(id: string, title: Translated, extra: Components = {}): BlockPiece {
  const look = {
    "minecraft:geometry": "minecraft:geometry.full_block",
    "minecraft:material_instances": { "*": surface(nameOf(id)) },
  };
  return { id, title, group: "machines", sound: "metal", components: { ...look, ...STEEL, ...extra } };
}

const CONDUIT_BOX = { origin: [-5, 3, -5], size: [10, 10, 10] };

/** A block with an arm towards each neighbour that it joins. */
function conduit(id: string, title: Translated, component: string): BlockPiece {
  const block = casing(id, title, {
    "minecraft:geometry": {
      identifier: `geometry.energatives.${nameOf(id)}`,
      bone_visibility: Object.fromEntries(ARMS.map((arm) => [arm, whenState(hiddenState(arm), false)])),
    },
    "minecraft:collision_box": CONDUIT_BOX,
    "minecraft:selection_box": CONDUIT_BOX,
    "minecraft:light_dampening": 0,
    ...minedWith("pickaxe", 0.5, 1),
    ...IMMOVABLE,
    ...NO_SNOW,
    ...TICKS_ONCE,
    [component]: {},
  });
  return { ...block, states: Object.fromEntries(ARM_STATES.map((state) => [state, [false, true]])) };
}

/** Only a duct with a valve is clickable, because a player may have to sneak to build against such a block. */
function duct(): BlockPiece {
  const block = conduit(DUCT, ["Пневмотруба", "Item Duct"], DUCT_COMPONENT);
  return {
    ...block,
    states: { ...block.states, [VALVE]: [...VALVES] },
    permutations: VALVES.slice(1).map((valve) => ({
      condition: whenState(VALVE, valve),
      components: { "minecraft:material_instances": { "*": surface(`duct_${valve}`) }, [CLICKABLE_COMPONENT]: {} },
    })),
  };
}

export const MACHINE_PARTS: readonly BlockPiece[] = [
  conduit(CABLE, ["Кабель", "Cable"], CABLE_COMPONENT),
  duct(),
  ...[
    casing(PRESS_BLOCKS.frame, ["Станина пресса", "Press Frame"]),
    casing(PRESS_BLOCKS.coil, ["Индукционная катушка", "Induction Coil"]),
    { ...casing(PRESS_BLOCKS.ram, ["Пуансон пресса", "Press Ram"]), states: { [LOWERED]: [false, true] } },
  ].map((block) => formable(FORMED_PRESS, block)),
];
