/** The forms in which an operator steps through the client checklist. Each answer is written to the log. */
import type { Player } from "@minecraft/server";
import { ActionFormData, ModalFormData } from "@minecraft/server-ui";
import { CHECKLIST } from "../../../content/checklist/index.ts";
import type { ChecklistStep } from "../../../content/checklist/step.ts";
import { stepKey } from "../../../content/text/checklist.ts";
import { CommandError, integer, optional } from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import { joined, quoted, say, toRaw, type Line, type Phrase } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { ANSWERS, type Answer } from "../../../rules/log-line.ts";
import type { PlaytestLog } from "../evidence/playtest-log.ts";
import type { KitServices } from "../kit-command.ts";
import { isOperator } from "../range/replies.ts";
import { aidLabel, ChecklistAids } from "./aids.ts";
import { ChecklistProgress } from "./progress.ts";

/** The game's text field holds fewer, but the server does not check what a client sends. */
const MAX_REMARK = 1000;

const ANSWER_LABELS: Readonly<Record<Answer, Phrase>> = {
  yes: say("energatives.checklist.yes"),
  no: say("energatives.checklist.no"),
  skip: say("energatives.checklist.skip"),
};

/** A button with no label is left out. */
type Button = readonly [label: Line | undefined, onPress: () => void];

function questionOf(step: ChecklistStep): Phrase {
  return { key: stepKey(step, "question"), with: step.argument === undefined ? [] : [step.argument] };
}

export class Checklist {
  private readonly aids: ChecklistAids;

  constructor(
    private readonly platform: KitServices,
    private readonly log: PlaytestLog,
  ) {
    this.aids = new ChecklistAids(platform);
  }

  /** With no `index`, it resumes. */
  open(player: Player, index?: number): void {
    const progress = new ChecklistProgress(player);
    if (index !== undefined) progress.goTo(index);
    const step = CHECKLIST[progress.index];
    if (step) this.showStep(player, step, progress);
    else this.showTotals(player, progress);
  }

  private showStep(player: Player, step: ChecklistStep, progress: ChecklistProgress): void {
    const { index } = progress;
    const title = say("energatives.checklist.title", index + 1, CHECKLIST.length);
    const action: Phrase = { key: stepKey(step, "action"), with: [] };
    const earlier = progress.answerTo(step.id);
    const remark = progress.remarkOn(step.id);
    const notes = [
      ...(step.isEitherWay ? [say("energatives.checklist.either_way")] : []),
      ...(earlier ? [say("energatives.checklist.earlier", ANSWER_LABELS[earlier])] : []),
      ...(remark ? [[say("energatives.checklist.draft"), ` ${quoted(remark, MAX_REMARK)}`]] : []),
      say("energatives.checklist.resume"),
    ];
    const provide = (): void => {
      player.sendMessage(toRaw(joined([action, say("energatives.checklist.then_answer")], "\n")));
      this.aids.provide(player, step);
    };
    this.showMenu(player, title, joined([action, ["§b", questionOf(step)], ["§7", joined(notes, "\n")]], "\n\n"), [
      [aidLabel(step), provide],
      ...ANSWERS.map((answer): Button => [ANSWER_LABELS[answer], () => this.record(player, step, answer)]),
      [say("energatives.checklist.add_remark"), () => this.askRemark(player, step, title, remark)],
      [index > 0 ? say("energatives.checklist.back") : undefined, () => this.open(player, index - 1)],
    ]);
  }

  private askRemark(player: Player, { id }: ChecklistStep, title: Line, draft = ""): void {
    const form = new ModalFormData()
      .title(toRaw(title))
      .textField(toRaw(say("energatives.checklist.remark")), "", { defaultValue: draft });
    this.platform.forms.ask(player, form, ([text]) => {
      if (typeof text !== "string" || !isOperator(player)) return;
      new ChecklistProgress(player).setRemark(id, text.trim().slice(0, MAX_REMARK));
      this.open(player);
    });
  }

  private record(player: Player, { id }: ChecklistStep, answer: Answer): void {
    const progress = new ChecklistProgress(player);
    this.log.write({ event: "checklist", player: player.name, step: id, answer, text: progress.remarkOn(id) });
    progress.record(id, answer);
    this.aids.stop(player);
    this.open(player);
  }

  private showTotals(player: Player, progress: ChecklistProgress): void {
    const skipped = progress.count("skip");
    const totals = say("energatives.checklist.totals", progress.count("yes"), progress.count("no"), skipped);
    const redo = (answers: readonly Answer[]): void => {
      progress.forget(answers);
      this.open(player);
    };
    this.showMenu(player, say("energatives.checklist.done"), totals, [
      [say("energatives.checklist.close"), () => undefined],
      [skipped > 0 ? say("energatives.checklist.redo_skipped") : undefined, () => redo(["skip"])],
      [say("energatives.checklist.restart"), () => redo(ANSWERS)],
    ]);
  }

  private showMenu(player: Player, title: Line, body: Line, buttons: readonly Button[]): void {
    const shown = buttons.flatMap(([label, onPress]) => (label === undefined ? [] : [{ label, onPress }]));
    const form = new ActionFormData().title(toRaw(title)).body(toRaw(body));
    for (const { label } of shown) form.button(toRaw(label));
    this.platform.forms.open(player, form, (button) => {
      if (isOperator(player)) shown[button]?.onPress();
    });
  }
}

export const CHECKLIST_COMMAND = command({
  name: "energatives:checklist",
  about: ["Проверить то, что видно только в игре", "Check what only a client shows"],
  parameters: [optional(integer("step", [1, CHECKLIST.length]))],
  run({ scheduler, checklist }: Platform & { readonly checklist: Checklist }, [step], { player }) {
    if (!player || !isOperator(player)) throw new CommandError(say("energatives.checklist.needs_operator"));
    scheduler.defer("opening the checklist", () => {
      if (player.isValid) checklist.open(player, step === undefined ? undefined : step - 1);
    });
    return [];
  },
});
