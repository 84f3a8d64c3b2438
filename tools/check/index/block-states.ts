import type { StateValue } from "../../shared/declarations.ts";
import type { Definition } from "./definitions.ts";
import type { JsonNode } from "./json-node.ts";

export const MAX_STATE_VALUES = 16;

const SIDES = ["north", "south", "west", "east"];
const FACES = ["down", "up", ...SIDES];
const CORNERS = ["none", "inner_left", "inner_right", "outer_left", "outer_right"];

function range(min: number, max: number): number[] {
  // A huge range is cut just past the limit, where it still breaks the rule.
  return Array.from({ length: Math.min(max - min + 1, MAX_STATE_VALUES + 1) }, (_, step) => min + step);
}

function statesEnabledBy(enabled: string, trait: JsonNode): [string, StateValue[]][] {
  switch (enabled) {
    case "minecraft:cardinal_direction":
      return [[enabled, SIDES]];
    case "minecraft:facing_direction":
    case "minecraft:block_face":
      return [[enabled, FACES]];
    case "minecraft:vertical_half":
      return [[enabled, ["bottom", "top"]]];
    case "minecraft:sixteen_way_rotation":
      return [[enabled, range(0, 15)]];
    case "minecraft:multi_block_part":
      return [[enabled, range(0, (trait.get("parts").number ?? 2) - 1)]];
    case "minecraft:corner_and_cardinal_direction":
      return [
        ["minecraft:cardinal_direction", SIDES],
        ["minecraft:corner", CORNERS],
      ];
    case "minecraft:cardinal_connections":
      return SIDES.map((side) => [`minecraft:connection_${side}`, [false, true]]);
    default:
      return [];
  }
}

function declaredValues(state: JsonNode): StateValue[] {
  const values = state.isList ? state : state.get("values");
  if (values.isList)
    return values.children.map(({ value }) => (typeof value === "object" ? "" : (value as StateValue)));
  const [min, max] = [values.get("min").number, values.get("max").number];
  return min !== undefined && max !== undefined ? range(min, max) : [];
}

/** The states that a block declares, and those that its traits add. */
export function statesOf({ body }: Definition): ReadonlyMap<string, readonly StateValue[]> {
  const description = body.get("description");
  return new Map([
    ...description.get("states").children.map((state) => [state.key, declaredValues(state)] as const),
    ...description
      .get("traits")
      .children.flatMap((trait) =>
        trait.get("enabled_states").children.flatMap(({ text = "" }) => statesEnabledBy(text, trait)),
      ),
  ]);
}
