import { world, type Player } from "@minecraft/server";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { NO_SUIT } from "../../../rules/suits.ts";
import {
  isPlayer,
  PerSubject,
  type Events,
  type PlayerSubject,
  type Subject,
  type Subjects,
} from "../../core/index.ts";
import type { RiceniteStacks } from "../ricenite/stacks.ts";
import { InventoryTracker, type Inventory } from "./inventory-tracker.ts";

export const EMPTY_INVENTORY: Inventory = {
  active: [],
  isHot: false,
  outfit: NO_SUIT,
  hasDosimeter: false,
  isHoldingDosimeter: false,
};

/** The first source: what a player carries. The stable API does not show what a mob holds. */
export class Carried {
  private readonly trackers: PerSubject<InventoryTracker, PlayerSubject>;

  constructor(subjects: Subjects, events: Events, ricenite: RiceniteStacks) {
    this.trackers = new PerSubject(
      (subject: PlayerSubject) =>
        new InventoryTracker(subject.player, ricenite, (typeId) =>
          events.emit({ kind: "item_carried", subject, typeId }),
        ),
    );

    const update = (player: Player, change: (tracker: InventoryTracker) => void): void => {
      if (!player.isValid) return;
      const subject = subjects.ofPlayer(player);
      const tracker = this.trackers.of(subject);
      const before = tracker.active.map(({ efClass }) => efClass).join();
      change(tracker);
      if (tracker.active.map(({ efClass }) => efClass).join() !== before) events.emit({ kind: "contact", subject });
    };
    world.afterEvents.playerInventoryItemChange.subscribe(({ player, slot }) => {
      if (isSimulated(player)) return;
      update(player, (tracker) => tracker.inventoryChanged(slot));
    });
    // A player who joins is read on their first update, so that a full server is not read in one tick.
    world.afterEvents.playerSpawn.subscribe(({ player, initialSpawn }) => {
      if (isSimulated(player)) return;
      if (!initialSpawn) update(player, (tracker) => tracker.rescan());
    });
    // A death may empty the inventory with no event, and what is remembered must not dose the player who respawns.
    events.on("relieved", ({ subject, by }) => {
      if (by === "death" && isPlayer(subject)) this.trackers.of(subject).rescan();
    });
    subjects.onPlayerUpdate("sense", "carried items", (subject) =>
      this.trackers.of(subject).poll(subject.updates, subject.period),
    );
  }

  /** For a change that the script made, and that no event may report. */
  rescan(subject: PlayerSubject): void {
    this.trackers.of(subject).rescan();
  }

  of(subject: Subject): Inventory {
    return isPlayer(subject) ? this.trackers.of(subject) : EMPTY_INVENTORY;
  }
}
