import type * as mc from "@minecraft/server";
import type { PlayerState } from "../world/entities.ts";
import { middleOfFace, type Vec } from "../world/geometry.ts";
import { beforeHurt } from "../world/health.ts";
import type { BlockEvent, Events, BlockInteraction } from "../world/events.ts";
import type { DimensionState } from "../world/dimensions.ts";
import { blockEvent } from "./after-events.ts";
import { instance } from "./arguments.ts";
import { Block } from "./block.ts";
import { direction, member } from "./enums.ts";
import { byBlock, byHurt } from "./event-filters.ts";
import { INNER, record } from "./guard.ts";
import { dimensionHandle, entityHandle, playerHandle } from "./handles.ts";
import { stackOf } from "./item-stack.ts";
import { emit, signal } from "./signals.ts";

export function beforeEvents(): mc.WorldBeforeEvents {
  beforeHurt.edit = scriptEditsHurt;
  return record("WorldBeforeEvents", {
    playerBreakBlock: signal("PlayerBreakBlockBeforeEventSignal", byBlock),
    playerInteractWithBlock: signal("PlayerInteractWithBlockBeforeEventSignal"),
    entityHurt: signal("EntityHurtBeforeEventSignal", byHurt),
    explosion: signal("ExplosionBeforeEventSignal"),
  });
}

export function scriptAllowsBreak(player: PlayerState, event: BlockEvent): boolean {
  const fields = {
    ...blockEvent(event),
    player: playerHandle(player),
    itemStack: stackOf(player.itemIn("hand")),
    cancel: false,
  };
  emit("PlayerBreakBlockBeforeEventSignal", "restricted", event, () => record("PlayerBreakBlockBeforeEvent", fields));
  return !fields.cancel;
}

export function scriptAllowsInteraction(touch: BlockInteraction): boolean {
  const fields = {
    block: blockEvent(touch).block,
    blockFace: direction(touch.face),
    faceLocation: middleOfFace(touch.face),
    isFirstEvent: true,
    itemStack: stackOf(touch.held),
    player: playerHandle(touch.player),
    cancel: false,
  };
  emit("PlayerInteractWithBlockBeforeEventSignal", "restricted", touch, () =>
    record("PlayerInteractWithBlockBeforeEvent", fields),
  );
  return !fields.cancel;
}

/** The damage after the script has edited it, or nothing if the script cancels the hit. */
function scriptEditsHurt(event: Events["entityHurt"]): number | undefined {
  const fields = {
    hurtEntity: entityHandle(event.entity),
    damage: event.amount,
    damageSource: { cause: member("EntityDamageCause", event.cause) },
    cancel: false,
  };
  emit("EntityHurtBeforeEventSignal", "restricted", event, () => record("EntityHurtBeforeEvent", fields));
  return fields.cancel ? undefined : fields.damage;
}

/** The explosion's cells after the script has edited them, or nothing if the script cancels it. */
export function scriptEditsBlast(dimension: DimensionState, reached: Vec[]): Vec[] | undefined {
  let cells = reached;
  const fields = {
    dimension: dimensionHandle(dimension),
    source: undefined,
    cancel: false,
    getImpactedBlocks: (): mc.Block[] => cells.map((cell) => new Block({ dimension, cell })),
    setImpactedBlocks(blocks: mc.Block[]): void {
      cells = blocks.map((block) => instance(block, Block, "a Block")[INNER].cell);
    },
  };
  emit("ExplosionBeforeEventSignal", "restricted", undefined, () => record("ExplosionBeforeEvent", fields));
  return fields.cancel ? undefined : cells;
}
