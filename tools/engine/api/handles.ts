/** An entity or a dimension is the same object each time the script meets it, until it or the script goes away. */
import type * as mc from "@minecraft/server";
import { entities, PlayerState, type EntityState } from "../world/entities.ts";
import type { DimensionState } from "../world/dimensions.ts";
import { instance } from "./arguments.ts";
import { classes } from "./classes.ts";
import { INNER } from "./guard.ts";

const dimensions = new Map<DimensionState, mc.Dimension>();

/** What the game hands over for a simulated player, whatever its declarations say. */
const HIDDEN = undefined as unknown as mc.Player;

export function entityHandle(entity: EntityState): mc.Entity {
  if (entity instanceof PlayerState && entity.isSimulated) return HIDDEN;
  const handle =
    entity.presence?.handle ??
    (entity instanceof PlayerState ? new classes.Player(entity) : new classes.Entity(entity));
  if (entity.presence) entity.presence.handle = handle;
  return handle as mc.Entity;
}

export function playerHandle(player: PlayerState): mc.Player {
  return player.isSimulated ? HIDDEN : instance(entityHandle(player), classes.Player, "a Player");
}

export function dimensionHandle(dimension: DimensionState): mc.Dimension {
  let handle = dimensions.get(dimension);
  if (!handle) dimensions.set(dimension, (handle = new classes.Dimension(dimension)));
  return handle;
}

export function dimensionStateOf(dimension: mc.Dimension): DimensionState {
  return instance(dimension, classes.Dimension, "a Dimension")[INNER];
}

export function forgetHandles(): void {
  for (const { presence } of entities.values()) if (presence) presence.handle = undefined;
  dimensions.clear();
}
