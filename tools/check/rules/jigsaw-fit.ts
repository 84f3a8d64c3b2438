/** Whether a jigsaw structure's start piece stays within its reach and within the world. */
import type { Triple } from "../../shared/structures/mcstructure.ts";
import { finding, type Findings } from "../finding.ts";
import type { Definition } from "../index/definitions.ts";
import type { JsonNode } from "../index/json-node.ts";

const WORLD = { floor: -64, top: 319, sea: 63 } as const;
const DEFAULT_REACH = 80;

function heightOf(node: JsonNode): number | undefined {
  const [{ key, number } = node] = node.children;
  if (number === undefined) return undefined;
  const heights = new Map([
    ["absolute", number],
    ["above_bottom", WORLD.floor + number],
    ["below_top", WORLD.top - number],
    ["from_sea", WORLD.sea + number],
  ]);
  return heights.get(key);
}

/** For fields that take one number for both sides, or an object with one for each. */
function sideOf(field: JsonNode, side: string): number | undefined {
  return field.number ?? field.get(side).number;
}

/** The game puts a start piece's second layer at the start height, and drops one that leaves the world. */
export function* checkFit({ body }: Definition, piece: string, [width, height, depth]: Triple): Findings {
  const reach = body.get("max_distance_from_center");
  const [across, limit] = [Math.ceil(Math.max(width, depth) / 2), sideOf(reach, "horizontal") ?? DEFAULT_REACH];
  if (across > limit) {
    yield finding("jigsaw-fit", reach, `${piece} reaches ${across} blocks from its centre, but the limit is ${limit}.`);
  } else if (height - 2 > (sideOf(reach, "vertical") ?? Infinity)) {
    yield finding("jigsaw-fit", reach, `${piece} rises ${height - 2} blocks above its start, past the vertical limit.`);
  }

  const start = body.get("start_height");
  const starts = start.children.flatMap((field) => (field.key === "type" ? [] : (heightOf(field) ?? [])));
  if ((heightOf(start.get("min")) ?? 0) > (heightOf(start.get("max")) ?? Infinity)) {
    yield finding("jigsaw-fit", start, "The start height's min is above its max.");
  }
  const isRelative = (body.get("heightmap_projection").text ?? "none") !== "none";
  if (isRelative || body.get("start_jigsaw_name").exists || starts.length === 0) return;
  const padding = body.get("dimension_padding");
  const [floor, top] = [WORLD.floor + (sideOf(padding, "bottom") ?? 0), WORLD.top - (sideOf(padding, "top") ?? 0)];
  const [lowest, highest] = [Math.min(...starts) - 1, Math.max(...starts) + height - 2];
  if (lowest < floor || highest > top) {
    const message = `${piece} would span y ${lowest} to ${highest}, but must stay within ${floor} to ${top}.`;
    yield finding("jigsaw-fit", start, message);
  }
}
