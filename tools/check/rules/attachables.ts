/** An attachable names an item and a model that exist. Its textures are checked with all the others. */
import { mention, unknownAmong } from "../finding.ts";
import type { Findings } from "../finding.ts";
import { idsOf } from "../index/definitions.ts";
import { mentionsIn } from "../index/json-node.ts";
import type { PackIndex } from "../index/pack-index.ts";

const ARMOUR_MODELS = ["humanoid", "player"].flatMap((wearer) =>
  ["helmet", "chestplate", "leggings", "boots"].map((piece) => `geometry.${wearer}.armor.${piece}`),
);

export function* checkAttachables({ attachables, geometries, itemIds }: PackIndex): Findings {
  const models = new Set([...ARMOUR_MODELS, ...idsOf(geometries)]);
  for (const { body, idNode } of attachables) {
    const item = body.get("description", "item");
    // Without `item`, the identifier is the item's.
    const items = item.exists ? item.children.map((entry) => mention(entry, entry.key)) : mentionsIn([idNode]);
    yield* unknownAmong({ rule: "item-id", kind: "item", names: itemIds }, items);
    const used = mentionsIn(body.get("description", "geometry").children);
    yield* unknownAmong({ rule: "geometry-id", kind: "geometry", names: models }, used);
  }
}
