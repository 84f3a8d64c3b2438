import type { Player } from "@minecraft/server";
import type { AchievementId } from "../../content/achievements.ts";
import type { MilestoneId } from "../../content/milestones.ts";
import { report } from "../../platform/guard.ts";
import type { Place } from "../../platform/store.ts";
import type { DeviceKind, ToolClass } from "../../rules/devices.ts";
import type { RebootCause } from "../../rules/log-line.ts";
import type { Rupture } from "../../rules/reactor.ts";
import type { Box } from "../../rules/site-boxes.ts";
import type { Origin, TracedSource } from "./origin.ts";
import type { PlayerSubject, Subject } from "./subjects/subject.ts";

type SubjectEvent = { readonly subject: Subject } & (
  | { readonly kind: "contact" }
  /** A slot holds an item that it did not hold before. Also sent for all that a player has when they join. */
  | { readonly kind: "item_carried"; readonly typeId: string }
  /** Sent when the dose changes, and otherwise about once a second. */
  | { readonly kind: "dose"; readonly dose: number; readonly isBlind: boolean }
  | { readonly kind: "milk"; readonly from: number; readonly to: number }
  | { readonly kind: "recovered" }
  /** The dose ended in a way that earns nothing. */
  | { readonly kind: "relieved"; readonly by: "milk" | "death" | "game_mode" | "reset" }
  /** `cause` is `ricenite`, `relaxation`, or one of the game's damage causes. */
  | { readonly kind: "died"; readonly cause: string; readonly dose: number }
  | { readonly kind: "saw_rocket" }
  | { readonly kind: "forged_alloy" }
  | { readonly kind: "vented_ricenite" }
  | {
      readonly kind: "roll";
      readonly device: DeviceKind;
      readonly tool: ToolClass;
      readonly risk: number;
      readonly failed: boolean;
      readonly forced: boolean;
    }
  /** Comes before the hit lands, and a listener may lower `damage`. */
  | { readonly kind: "blast_hit"; readonly origin: Origin; damage: number }
  | { readonly kind: "withstood_blast"; readonly range: number }
  /** May come inside a before-event, where the world is read-only. */
  | { readonly kind: "field_reboot"; readonly tier: number; readonly cause: RebootCause; readonly damage: number }
  | { readonly kind: "awarded"; readonly id: AchievementId }
  /** Once for each player and milestone. One that the player skips is not sent. */
  | { readonly kind: "milestone"; readonly id: MilestoneId }
);

/** Every event that a feature emits to the groups above it. */
type GameEvent =
  | SubjectEvent
  | {
      readonly kind: "exposed";
      readonly subject: PlayerSubject;
      readonly sources: readonly TracedSource[];
      readonly dose: number;
    }
  /** Follows `exposed` if the player touches a layer. A suit may have kept it out of the sources. */
  | { readonly kind: "on_layer"; readonly subject: PlayerSubject; readonly sources: readonly TracedSource[] }
  | { readonly kind: "kit_given"; readonly player: Player }
  /** `starter` is the id of the player who last loaded the reactor. */
  | {
      readonly kind: "rupture";
      readonly place: Place;
      readonly starter: string | undefined;
      readonly cause: Rupture;
      readonly isOverdriven: boolean;
    }
  | { readonly kind: "container_used"; readonly place: Place }
  /** A script is about to set a block for the player. A listener may forbid it. */
  | { readonly kind: "building"; readonly player: Player; readonly place: Place; isAllowed: boolean }
  /** A blast inside the shelter. A listener may narrow `within`, the box in which it is felt. */
  | {
      readonly kind: "sheltered_blast";
      readonly place: Place;
      readonly by: string | undefined;
      within: Box | undefined;
    };

type Kind = GameEvent["kind"];

export class Events {
  private readonly listeners = new Map<Kind, ((event: GameEvent) => void)[]>();

  on<Wanted extends Kind>(kind: Wanted, listener: (event: Extract<GameEvent, { kind: Wanted }>) => void): void {
    this.listeners.set(kind, [...(this.listeners.get(kind) ?? []), listener as (event: GameEvent) => void]);
  }

  /** Returns the event as its listeners have left it. */
  emit<Event extends GameEvent>(event: Event): Event {
    for (const listener of this.listeners.get(event.kind) ?? []) {
      try {
        listener(event);
      } catch (error) {
        report(`the event ${event.kind}`, error);
      }
    }
    return event;
  }
}
