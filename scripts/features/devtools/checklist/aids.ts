/** Gives or plays what a step of the checklist asks about. */
import { ItemStack, MolangVariableMap, type Player } from "@minecraft/server";
import type { ChecklistStep } from "../../../content/checklist/step.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { give } from "../../../platform/giving.ts";
import { say, type Line } from "../../../platform/messages.ts";
import { offset } from "../../../rules/geometry.ts";
import { toTicks } from "../../../rules/units.ts";
import { giveKit, type KitServices } from "../kit-command.ts";

const PAUSE_TICKS = toTicks(2.5);
/** In blocks: how far ahead an effect stands, and the size of one that a script scales. */
const AHEAD = 5;
const SIZE = 3;

function showParticle(player: Player, particle: string): void {
  const { x, z } = player.getViewDirection();
  const at = offset(player.getHeadLocation(), x * AHEAD, 0, z * AHEAD);
  const variables = new MolangVariableMap();
  variables.setFloat("variable.radius", SIZE);
  variables.setFloat("variable.length", SIZE);
  variables.setVector3("variable.direction", { x: 0, y: 1, z: 0 });
  if (CachedDimension.of(player).isLoaded(at)) player.spawnParticle(particle, at, variables);
}

/** The label of the step's first button, if it has anything to give or play. */
export function aidLabel({ kit, items, sounds, particles }: ChecklistStep): Line | undefined {
  if (sounds ?? particles) return say("energatives.checklist.play");
  return (kit ?? items) ? say("energatives.checklist.give") : undefined;
}

export class ChecklistAids {
  /** What each player has still to see or hear. */
  private readonly playlists = new Map<string, object>();

  constructor(private readonly platform: KitServices) {}

  provide(player: Player, { kit, items = [], sounds = [], particles = [] }: ChecklistStep): void {
    if (kit) giveKit(player, kit, this.platform);
    if (items.length > 0) this.platform.events.emit({ kind: "kit_given", player });
    for (const item of items) give(player, new ItemStack(item));
    const playlist = [...sounds, ...particles];
    const playerId = player.id;
    const playNext = (): void => {
      if (this.playlists.get(playerId) !== playlist) return;
      const id = playlist.shift();
      if (id === undefined || !player.isValid) {
        this.playlists.delete(playerId);
        return;
      }
      player.sendMessage(`§7${id}`);
      if (sounds.includes(id)) player.playSound(id);
      else showParticle(player, id);
      this.platform.scheduler.after(PAUSE_TICKS, "the checklist's playlist", playNext);
    };
    this.playlists.set(playerId, playlist);
    playNext();
  }

  stop(player: Player): void {
    this.playlists.delete(player.id);
  }
}
