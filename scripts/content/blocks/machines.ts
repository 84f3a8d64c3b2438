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
  WORKING,
  type MachineRow,
} from "../machines/rows.ts";
import { nameOf, type BlockPiece, type Components } from "../piece.ts";
import { formable, geometry, hasModel, materialsAt, OPEN_MODEL, WORKING_BONE } from "./models.ts";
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

type Looks = readonly [resting: Components, working: Components];

function modelLooks(name: string): Looks {
  const shape = geometry(name, { [WORKING_BONE]: whenState(WORKING, true) });
  return [{ ...shape, ...materialsAt(name, 0), ...OPEN_MODEL }, materialsAt(name, 1)];
}

function cubeLooks(name: string): Looks {
  const [top, outlet] = [surface(`${name}_top`), surface("machine_outlet")];
  const faces = (front: string): Components => ({
    "minecraft:material_instances": {
      "*": surface(`${name}_side`),
      north: surface(front),
      up: top,
      south: outlet,
      down: outlet,
    },
  });
  return [
    { "minecraft:geometry": "minecraft:geometry.full_block", ...faces(`${name}_front`) },
    faces(`${name}_front_on`),
  ];
}

/** Its tick only tells the script that its chunk is running. */
export function machineBlock({ id, title }: MachineRow): BlockPiece {
  const [resting, working] = (hasModel(id) ? modelLooks : cubeLooks)(nameOf(id));
  return {
    id,
    title,
    group: "machines",
    sound: "metal",
    states: { [WORKING]: [false, true] },
    traits: { "minecraft:placement_direction": { enabled_states: [FACING], y_rotation_offset: 180 } },
    components: {
      ...resting,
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
        components: { ...working, "minecraft:light_emission": 7 },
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
