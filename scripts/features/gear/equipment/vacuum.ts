/** Collects layers and film. Only what fits is removed from a cell, so a full inventory loses nothing. */
import type { Block, Player } from "@minecraft/server";
import { FILMS } from "../../../content/devices.ts";
import { COOLED } from "../../../content/elements.ts";
import { EQUIPMENT } from "../../../content/equipment.ts";
import { STATES } from "../../../content/ids.ts";
import { LAYERS } from "../../../content/matter.ts";
import { PARTICLES, SOUNDS } from "../../../content/media.ts";
import { permutationOf } from "../../../platform/cached-dimension.ts";
import { say, type Phrase } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeOf } from "../../../platform/store.ts";
import { bottomCenterOf, distance } from "../../../rules/geometry.ts";
import { cubeAround } from "../../../rules/site-boxes.ts";
import { addToInventory, findStacks, type PlayerSubject } from "../../core/index.ts";
import type { BlastRecords } from "../../explosives/index.ts";
import { cellUnderfoot, layerIn, type RicenitePiles } from "../../radiation/index.ts";
import { PortableCryostat } from "./portable-cryostat.ts";

export const DUST_BLOCKS = [...LAYERS, ...FILMS];
/** More than the default radius holds; a tuned one is cleared over several uses, nearest first. */
const MAX_CELLS = 128;

export class Vacuum {
  constructor(
    private readonly platform: Platform,
    private readonly piles: RicenitePiles,
    private readonly blastRecords: BlastRecords,
  ) {}

  use({ player, dimension, position }: PlayerSubject): void {
    const radius = this.platform.settings.balance.equipment.vacuum_radius;
    const feet = cellUnderfoot(position);
    const { from, to } = cubeAround(feet, radius);
    const cells = dimension
      .find(from, to, { includeTypes: DUST_BLOCKS, closest: MAX_CELLS, location: feet })
      .filter((cell) => distance(cell, feet) <= radius)
      .sort((a, b) => distance(a, feet) - distance(b, feet));
    player.playSound(SOUNDS.vacuum);
    if (cells.length === 0) this.platform.hints.show(player, say("energatives.vacuum.nothing", radius));

    let carried: PortableCryostat[] | undefined;
    const cryostats = (): PortableCryostat[] =>
      (carried ??= findStacks(player, EQUIPMENT.cryostat).map((held) => new PortableCryostat(this.platform, held)));
    for (const cell of cells) {
      const block = dimension.blockAt(cell);
      if (!block) continue;
      const hint = FILMS.includes(block.typeId)
        ? this.blastRecords.liftFilm(block, () => addToInventory(player, COOLED.dust.id, 1) === 1)
        : this.lift(block, player, cryostats);
      if (hint) this.platform.hints.show(player, hint);
      if (block.isAir) dimension.native.spawnParticle(PARTICLES.dustPuff, bottomCenterOf(cell));
    }
  }

  private lift(block: Block, player: Player, cryostats: () => PortableCryostat[]): Phrase | undefined {
    // Ricenite whose time is up is lifted as the mixture that it has become.
    this.piles.reconcile(block);
    const layer = layerIn(block);
    if (!layer) return undefined;
    const isLive = layer.efClass === 5;
    const taken = isLive
      ? this.freeze(block, layer.units, cryostats())
      : addToInventory(player, layer.dust, layer.units);
    if (taken === layer.units) {
      block.setType("minecraft:air");
      return undefined;
    }
    if (taken > 0) block.setPermutation(permutationOf(layer.layer, { [STATES.depth]: layer.units - taken }));
    return say(isLive ? "energatives.vacuum.needs_cryostat" : "energatives.vacuum.full");
  }

  /** Returns how many units found room. */
  private freeze(block: Block, units: number, cryostats: readonly PortableCryostat[]): number {
    const deadline = this.piles.deadlineAt(placeOf(block));
    let taken = 0;
    for (const cryostat of cryostats) {
      const share = Math.min(units - taken, cryostat.room);
      if (share > 0) cryostat.freeze(Array.from({ length: share }, () => deadline));
      taken += share;
    }
    return taken;
  }
}
