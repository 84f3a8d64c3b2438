import type * as mc from "@minecraft/server";
import { ENTITY_IDS } from "../content/ids.ts";
import { gameError } from "../runtime/errors.ts";
import { fault } from "../runtime/problems.ts";
import type { EntityState } from "../world/entities.ts";
import { add, boxBetween, distanceSquared, type Vec } from "../world/geometry.ts";
import { bounded, only, vector } from "./arguments.ts";

type Test = (entity: EntityState) => boolean;

/** Like a selector's `dx`: the box is a block larger than the volume, and touching it with any part counts. */
function within(location: Vec, volume: Vec): Test {
  const { min, max } = boxBetween(location, add(location, volume));
  return ({ position: { x, y, z }, typeInfo: { width, height } }) =>
    x + width / 2 > min.x &&
    x - width / 2 < max.x + 1 &&
    y + height > min.y &&
    y < max.y + 1 &&
    z + width / 2 > min.z &&
    z - width / 2 < max.z + 1;
}

export function entityQuery(options: mc.EntityQueryOptions, defaultLocation?: Vec): Test {
  const { type, excludeTypes, families, excludeFamilies, location, maxDistance, volume } = only(
    options,
    "EntityQueryOptions",
    ["type", "excludeTypes", "families", "excludeFamilies", "location", "maxDistance", "volume"],
  );
  const tests: Test[] = [];
  if (type !== undefined) {
    const wanted = ENTITY_IDS.check(type, fault);
    tests.push((entity) => entity.typeId === wanted);
  }
  if (excludeTypes) {
    const unwanted = excludeTypes.map((id) => ENTITY_IDS.check(id, fault));
    tests.push((entity) => !unwanted.includes(entity.typeId));
  }
  if (families) tests.push((entity) => families.every((family) => entity.typeInfo.families.includes(family)));
  if (excludeFamilies)
    tests.push((entity) => !excludeFamilies.some((family) => entity.typeInfo.families.includes(family)));
  if (maxDistance !== undefined || volume) {
    const origin = location ? vector(location) : defaultLocation;
    if (!origin) throw gameError("InvalidArgumentError", "A query by distance or volume needs a location.");
    if (volume) tests.push(within(origin, vector(volume)));
    if (maxDistance !== undefined) {
      const reach = bounded(maxDistance, "maxDistance", 0) ** 2;
      tests.push((entity) => distanceSquared(entity.position, origin) <= reach);
    }
  }
  return (entity) => tests.every((test) => test(entity));
}
