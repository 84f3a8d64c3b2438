import type { Player } from "@minecraft/server";
import { ActionFormData } from "@minecraft/server-ui";
import { isSpectator } from "../../../platform/game-modes.ts";
import { itemName } from "../../../platform/item-names.ts";
import { joined, say, toRaw, type Line, type Phrase } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Stock } from "../../../rules/production.ts";
import { inHand, type Held, type PlayerSubject } from "../../core/index.ts";
import { takingWarning, type Carried, type WarningDependencies } from "../../radiation/index.ts";

export interface Choice {
  readonly label: Line;
  /** What it puts in the inventory. The player is asked first if that is dangerous. */
  readonly takes?: Stock;
  /** Gets the item as it is at the press, never as it was shown. Returns why it did less than was asked. */
  readonly run: (held: Held) => Phrase | undefined;
}

export interface Page {
  readonly lines: readonly Line[];
  readonly choices: readonly Choice[];
}

/** The menu of an item in the hand. It keeps nothing while it is open, so whatever happens meanwhile copies nothing. */
export class Menus {
  constructor(
    private readonly platform: Platform,
    private readonly deps: WarningDependencies & { readonly carried: Carried },
  ) {}

  /** `pageOf` returns nothing for an item that a newer release saved. */
  open(subject: PlayerSubject, typeId: string, pageOf: (held: Held) => Page | undefined, notice?: Phrase): void {
    const { player } = subject;
    const shown = this.require(player, typeId);
    if (!shown) return;
    const page = pageOf(shown);
    if (!page) {
      this.platform.hints.show(player, say("energatives.saved.newer"));
      return;
    }
    const { lines, choices } = page;
    const form = new ActionFormData()
      .title(toRaw(itemName(typeId)))
      .body(toRaw(joined(notice ? [["§e", notice, "§r"], ...lines] : lines, "\n")));
    for (const { label } of choices) form.button(toRaw(label));
    form.button(toRaw(say("energatives.equipment.close")));

    const run = (choice: Choice): void => {
      const held = subject.isAlive() && !isSpectator(player) ? this.require(player, typeId) : undefined;
      if (!held) return;
      const outcome = choice.run(held);
      // What was put away must stop dosing now, whether or not a script's write raises an event.
      this.deps.carried.rescan(subject);
      this.open(subject, typeId, pageOf, outcome);
    };
    this.platform.forms.open(player, form, (button) => {
      const choice = choices[button];
      if (!choice) return;
      const warning = takingWarning(this.deps, subject, choice.takes ?? {});
      if (!warning) {
        run(choice);
        return;
      }
      const question = new ActionFormData()
        .title(toRaw(itemName(typeId)))
        .body(toRaw(warning))
        .button(toRaw(say("energatives.screen.cancel")))
        .button(toRaw(say("energatives.screen.confirm")));
      this.platform.forms.open(player, question, (answer) => {
        if (answer === 1) run(choice);
        else this.open(subject, typeId, pageOf);
      });
    });
  }

  private require(player: Player, typeId: string): Held | undefined {
    const held = inHand(player, typeId);
    if (!held) this.platform.hints.show(player, say("energatives.equipment.put_away", itemName(typeId)));
    return held;
  }
}
