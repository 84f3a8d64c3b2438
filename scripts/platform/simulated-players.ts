import type { Entity } from "@minecraft/server";

/**
 * Another pack may add bots through the GameTest module. A pack without that module gets `undefined` for each of them,
 * in lists and in events, whatever the typings say. The add-on ignores them.
 */
export function isSimulated(entity: Entity | undefined): boolean {
  return entity === undefined;
}

export function withoutSimulated<Kind extends Entity>(entities: readonly Kind[]): Kind[] {
  return entities.filter((entity) => !isSimulated(entity));
}
