/** An attachable names an item and a model that exist, and worn models follow the wearer. Its textures are checked with all the others. */
import { finding, mention, unknownAmong, type Findings } from "../finding.ts";
import { idsOf, type Definition } from "../index/definitions.ts";
import { mentionsIn } from "../index/json-node.ts";
import type { PackIndex } from "../index/pack-index.ts";

const ARMOUR_MODELS = ["humanoid", "player"].flatMap((wearer) =>
  ["helmet", "chestplate", "leggings", "boots"].map((piece) => `geometry.${wearer}.armor.${piece}`),
);

/** The bones of vanilla's armour, in lower case as the game compares them, with their pivots. */
const WEARER_BONES = new Map(
  Object.entries({
    body: "0, 24, 0",
    head: "0, 24, 0",
    hat: "0, 24, 0",
    rightarm: "-5, 22, 0",
    leftarm: "5, 22, 0",
    rightleg: "-1.9, 12, 0",
    leftleg: "1.9, 12, 0",
  }),
);

function* checkWornModel({ body }: Definition): Findings {
  const bones = body.get("bones").children;
  const names = new Set(bones.map((bone) => bone.get("name").text ?? ""));
  const parents = mentionsIn(bones.map((bone) => bone.get("parent")));
  yield* unknownAmong({ rule: "geometry-part", kind: "bone", names }, parents);
  for (const bone of bones) {
    const name = bone.get("name").text ?? "";
    const pivot = WEARER_BONES.get(name.toLowerCase());
    if (bone.get("cubes").children.length === 0 || bone.get("binding").exists) continue;
    if (pivot === undefined && !bone.get("parent").exists) {
      const message = `The wearer has no bone "${name}", and it has no parent or binding, so it would not move with them.`;
      yield finding("geometry-part", bone, message, name);
    } else if (pivot !== undefined && bone.get("pivot").numbers.join(", ") !== pivot) {
      yield finding("geometry-part", bone, `The bone "${name}" must have the wearer's pivot, [${pivot}].`, name);
    }
  }
}

export function* checkAttachables({ attachables, geometries, itemIds }: PackIndex): Findings {
  const models = new Set([...ARMOUR_MODELS, ...idsOf(geometries)]);
  for (const { body, idNode } of attachables) {
    const item = body.get("description", "item");
    // Without `item`, the identifier is the item's.
    const items = item.exists ? item.children.map((entry) => mention(entry, entry.key)) : mentionsIn([idNode]);
    yield* unknownAmong({ rule: "item-id", kind: "item", names: itemIds }, items);
    const used = mentionsIn(body.get("description", "geometry").children);
    yield* unknownAmong({ rule: "geometry-id", kind: "geometry", names: models }, used);
    if (body.get("description", "materials", "default").text !== "armor") continue;
    for (const model of geometries) if (used.some(({ name }) => name === model.id)) yield* checkWornModel(model);
  }
}
