import type * as mc from "@minecraft/server";
import { render, type Message } from "../content/text.ts";
import type { DynamicValue } from "../protocol.ts";
import { gameError } from "../runtime/errors.ts";
import { setup } from "../runtime/host.ts";
import { fault } from "../runtime/problems.ts";
import { entities, onlinePlayers } from "../world/entities.ts";
import { gameRules } from "../world/game-rules.ts";
import { worldProperties } from "../world/properties.ts";
import { dimensionNamed } from "../world/dimensions.ts";
import { broadcast } from "../world/screens.ts";
import { afterEvents } from "./after-events.ts";
import { text } from "./arguments.ts";
import { beforeEvents } from "./before-events.ts";
import { record } from "./guard.ts";
import { dimensionHandle, entityHandle, playerHandle } from "./handles.ts";
import { lootTableManager } from "./loot-table-manager.ts";
import { structureManager } from "./structure-manager.ts";
import { tickingAreaManager } from "./ticking-area-manager.ts";

export interface World extends mc.World {}
export class World {
  readonly #afterEvents = afterEvents();
  readonly #beforeEvents = beforeEvents();
  readonly #gameRules = record("GameRules", gameRules);
  readonly #structureManager = structureManager();
  readonly #tickingAreaManager = tickingAreaManager();
  readonly #lootTableManager = lootTableManager();

  get afterEvents(): mc.WorldAfterEvents {
    return this.#afterEvents;
  }

  get beforeEvents(): mc.WorldBeforeEvents {
    return this.#beforeEvents;
  }

  get gameRules(): mc.GameRules {
    return this.#gameRules;
  }

  get seed(): string {
    return String(setup.seed);
  }

  get structureManager(): mc.StructureManager {
    return this.#structureManager;
  }

  get tickingAreaManager(): mc.TickingAreaManager {
    return this.#tickingAreaManager;
  }

  getAllPlayers(): mc.Player[] {
    return [...onlinePlayers].map(playerHandle);
  }

  /** No step sets a spawn point, and that height means that the game picks one. */
  getDefaultSpawnLocation(): mc.Vector3 {
    return { x: 0, y: 32_767, z: 0 };
  }

  getDimension(id: string): mc.Dimension {
    return dimensionHandle(dimensionNamed(text(id, "A dimension id"), fault));
  }

  getEntity(id: string): mc.Entity | undefined {
    if (!/^-?\d+$/.test(text(id, "An entity id"))) throw gameError("Error", `"${id}" is not an entity id.`);
    const entity = entities.get(id);
    return entity?.presence && entityHandle(entity);
  }

  getLootTableManager(): mc.LootTableManager {
    return this.#lootTableManager;
  }

  getDynamicProperty(key: string): DynamicValue | undefined {
    return worldProperties.get(key);
  }

  setDynamicProperty(key: string, value?: DynamicValue): void {
    worldProperties.set(key, value);
  }

  getDynamicPropertyIds(): string[] {
    return worldProperties.keys();
  }

  getDynamicPropertyTotalByteCount(): number {
    return worldProperties.bytes();
  }

  sendMessage(message: Message): void {
    broadcast(render(message));
  }
}
