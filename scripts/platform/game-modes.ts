import { GameMode, Player, type Entity } from "@minecraft/server";

export function isSpectator(entity: Entity | undefined): boolean {
  return entity instanceof Player && entity.isValid && entity.getGameMode() === GameMode.Spectator;
}

/** Whether the player may place and remove blocks. Adventure mode still works doors, switches and containers. */
export function mayBuild(player: Player): boolean {
  const mode = player.getGameMode();
  return mode === GameMode.Survival || mode === GameMode.Creative;
}
