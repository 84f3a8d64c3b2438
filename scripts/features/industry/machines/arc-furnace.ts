import { T_IRIDIUM } from "../../../content/elements.ts";
import type { Events, Subjects } from "../../core/index.ts";
import type { Behaviour } from "./behaviour.ts";

/** Credits the alloy to whoever loaded the furnace, and to whoever takes the alloy out. */
export function arcFurnaceBehaviour(subjects: Subjects, events: Events): Behaviour {
  const credit = (playerId: string | undefined): void => {
    const subject = playerId === undefined ? undefined : subjects.find(playerId);
    if (subject?.entity.isValid) events.emit({ kind: "forged_alloy", subject });
  };
  return {
    onFinished: ({ record }) => credit(record.starter),
    onOutputTaken(_machine, player, itemId) {
      if (itemId === T_IRIDIUM.ingot.id) credit(player.id);
    },
  };
}
