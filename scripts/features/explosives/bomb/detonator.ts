/** A detonator remembers its device's cell in its own property `target`. */
import { EquipmentSlot, Player } from "@minecraft/server";
import { DETONATOR, DETONATOR_COMPONENT } from "../../../content/devices.ts";
import { SOUNDS } from "../../../content/media.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { ItemHooks } from "../../../platform/components.ts";
import { mayBuild } from "../../../platform/game-modes.ts";
import { say, toRaw, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved, type Holder } from "../../../platform/saved.ts";
import { isCell, PLACE_FIELDS, placeAt, placeKey, type Place } from "../../../platform/store.ts";
import { objectOf, where } from "../../../platform/validators.ts";
import { bottomCenterOf, cellKey, distance } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks } from "../../../rules/units.ts";
import { deviceIn, type Fuses } from "../../sites/index.ts";

const TARGET = where(objectOf<Place>(PLACE_FIELDS), isCell);
/** One click can arrive as two uses. */
const DEBOUNCE_TICKS = 2;
/** A double click, or a held button that slips off the device, must not fire it. */
const SAFETY = { ticks: 2 * TICKS_PER_SECOND, blocks: 8 };

function targetOf(detonator: Holder): Saved<Place | undefined> {
  return new Saved<Place | undefined>(detonator, "target", TARGET, undefined);
}

export class Detonators {
  private readonly usedAt = new Map<string, number>();
  private readonly boundAt = new Map<string, number>();

  constructor(
    private readonly platform: Platform,
    private readonly fuses: Fuses,
  ) {}

  bind(player: Player, target: Place): void {
    const isRepeat = this.isRepeat(player);
    this.boundAt.set(player.id, this.platform.clock.played);
    const equipment = player.getComponent("minecraft:equippable");
    const held = equipment?.getEquipment(EquipmentSlot.Mainhand);
    if (!equipment || held?.typeId !== DETONATOR) return;
    const saved = targetOf(held);
    if (isRepeat && saved.value && placeKey(saved.value) === placeKey(target)) return;
    if (saved.isNewer) {
      this.reply(player, ["§7", say("energatives.saved.newer")]);
      return;
    }
    saved.set(target);
    held.setLore([toRaw(["§r§7", say("energatives.detonator.lore", cellKey(target))])]);
    equipment.setEquipment(EquipmentSlot.Mainhand, held);
    this.reply(player, ["§7", say("energatives.detonator.bound", cellKey(target))]);
  }

  /** Waits a tick, because the plain use may be reported before the use on a block that came with it. */
  press(player: Player, detonator: Holder | undefined): void {
    const target = detonator && targetOf(detonator).value;
    this.platform.scheduler.defer("a detonator", () => {
      if (player.isValid && !this.isRepeat(player)) this.reply(player, this.transmit(player, target));
    });
  }

  private transmit(player: Player, target: Place | undefined): Line {
    const { detonator_range: range, fuse } = this.platform.settings.balance.bes;
    if (!mayBuild(player)) return ["§7", say("energatives.equipment.adventure")];
    if (!target) return ["§7", say("energatives.detonator.unbound")];
    const dimension = CachedDimension.of(player);
    if (dimension.id !== target.dimension) return ["§7", say("energatives.detonator.elsewhere")];
    const away = distance(player.location, bottomCenterOf(target));
    if (away > range) return ["§7", say("energatives.detonator.out_of_range", range)];
    const isJustBound = this.platform.clock.played - (this.boundAt.get(player.id) ?? -Infinity) < SAFETY.ticks;
    if (isJustBound && away < SAFETY.blocks) return ["§7", say("energatives.detonator.safety")];
    // In an unloaded chunk the fuse is lit without a check, and the device is checked when the fuse burns down.
    const block = dimension.blockAt(target);
    if (block && deviceIn(block)?.y !== target.y) return ["§7", say("energatives.detonator.gone")];
    const ticksLeft = this.fuses.light(target, toTicks(fuse), { by: player.name });
    return ["§c", say("energatives.detonator.fired", Math.ceil(toSeconds(ticksLeft)))];
  }

  private isRepeat(player: Player): boolean {
    const [id, tick] = [player.id, this.platform.clock.played];
    const isRepeat = tick - (this.usedAt.get(id) ?? -Infinity) < DEBOUNCE_TICKS;
    this.usedAt.set(id, tick);
    return isRepeat;
  }

  private reply(player: Player, line: Line): void {
    player.playSound(SOUNDS.detonatorClick);
    player.sendMessage(toRaw(line));
  }
}

export const DETONATOR_HOOKS: ItemHooks<{ detonators: Detonators }> = {
  name: DETONATOR_COMPONENT,
  onUse: ({ detonators }, { source, itemStack }) => detonators.press(source, itemStack),
  onUseOn({ detonators }, { source, block, itemStack }) {
    if (!(source instanceof Player)) return;
    const device = deviceIn(block);
    if (device) detonators.bind(source, placeAt(CachedDimension.of(block).id, device));
    else detonators.press(source, itemStack);
  },
};
