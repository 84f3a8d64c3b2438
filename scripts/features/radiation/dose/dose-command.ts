import { CommandError, decimal, optional, players } from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import { joined, quoted, say, type Line } from "../../../platform/messages.ts";
import { DOSE_RANGE } from "../../../rules/balance/schema.ts";
import type { CoreServices, PlayerSubject } from "../../core/index.ts";
import { doseLine, reason } from "./describe.ts";
import type { Dose } from "./dose.ts";

interface Context extends CoreServices {
  readonly dose: Dose;
}

function refusalOf({ dose }: Context, subject: PlayerSubject): Line | undefined {
  const { deathState, pendingDeath } = dose.states.of(subject);
  const why =
    (deathState.value.isDead && "dead") ?? (pendingDeath && "dying") ?? (subject.isCreativeOrSpectator() && "mode");
  return why ? say("energatives.command.dose.refused", quoted(subject.player.name), reason(why)) : undefined;
}

export const DOSE_COMMAND = command({
  name: "energatives:dose",
  about: ["Узнать или задать EF-дозу", "Read or set an EF dose"],
  parameters: [players("player"), optional(decimal("value", DOSE_RANGE))],
  run(context: Context, [named, value]) {
    const { subjects, dose, scheduler, settings } = context;
    const rules = settings.balance.dose;
    const targets = named.map((player) => subjects.ofPlayer(player));
    if (value === undefined) {
      return targets.map((subject) => doseLine(subject.player.name, dose.states.of(subject).condition.dose, rules));
    }

    const refusals = targets.map((subject) => refusalOf(context, subject));
    if (refusals.every((line) => line !== undefined)) throw new CommandError(joined(refusals, "\n"));
    const lines = targets.map((subject, index) => {
      const refused = refusals[index];
      if (!refused)
        scheduler.defer("the dose command", () =>
          subjects.runIfValid(subject, "the dose command", () => dose.set(subject, value)),
        );
      return refused ?? doseLine(subject.player.name, value, rules);
    });
    return value > rules.phases.lethal
      ? [...lines, say("energatives.command.dose.lethal_note", rules.phases.lethal)]
      : lines;
  },
});
