/** Forms. They need a player, so only the engine's tests run them, and they are not in the bundle. */
import type { Player } from "@minecraft/server";
import { ActionFormData, CustomForm, ModalFormData, ObservableUIRawMessage } from "@minecraft/server-ui";
import { waitTicks, type Steps } from "../check.ts";
import { afterLeaving, type Session } from "./players.ts";
import { throws, type ProbeTable } from "./probe.ts";

/** What a form's promise gives, or the class of its error, after a step of the player. */
function* answerTo<Answer>(
  session: Session,
  shown: Promise<Answer>,
  read: (answer: Answer) => unknown,
  step: string,
  fields?: object,
): Steps<unknown> {
  let outcome: unknown;
  shown.then(
    (answer) => (outcome = read(answer)),
    (error: unknown) => (outcome = error instanceof Error && throws(error.name)),
  );
  yield* session.act(step, fields);
  return outcome;
}

const menu = (): ActionFormData =>
  new ActionFormData().title("Menu").body("Body").button("One").button("Two").label("Label").button("Three");
const liveForm = (player: Player): CustomForm => new CustomForm(player, "Form").label("Label").divider().closeButton();

export const FORM_PROBES: ProbeTable<Session> = {
  "ActionFormData.constructor ActionFormData.title ActionFormData.body ActionFormData.button ActionFormData.label ActionFormResponse.selection":
    [
      [
        "JSP forms 3",
        2,
        (s) => answerTo(s, menu().show(s.player), ({ selection }) => selection, "form", { press: "Three" }),
      ],
    ],
  "FormResponse.canceled FormResponse.cancelationReason": [
    [
      "JSP forms 4",
      [true, "UserClosed"],
      (s) =>
        answerTo(s, menu().show(s.player), (answer) => [answer.canceled, answer.cancelationReason], "form", {
          close: true,
        }),
    ],
  ],
  "ActionFormData.show": [
    ["JSP forms 17", throws("FormRejectError"), (s) => answerTo(s, menu().show(s.player), String, "leave")],
    ["JSP forms 19", throws("InvalidEntityError"), afterLeaving((player) => menu().show(player))],
  ],
  "ModalFormData.constructor ModalFormData.title ModalFormData.textField ModalFormData.toggle ModalFormData.submitButton ModalFormData.show ModalFormResponse.formValues":
    [
      [
        "JSP forms 5",
        ["typed", false],
        (s) => {
          const form = new ModalFormData().title("Form").textField("Text", "").toggle("Toggle").submitButton("Send");
          return answerTo(s, form.show(s.player), ({ formValues }) => formValues, "form", { set: { Text: "typed" } });
        },
      ],
    ],
  "CustomForm.constructor": [["JSP data-driven-forms 29", throws("InvalidEntityError"), afterLeaving(liveForm)]],
  "CustomForm.show CustomForm.label CustomForm.divider CustomForm.closeButton": [
    [
      "JSP data-driven-forms 13",
      "ClientClosed",
      (s) => answerTo(s, liveForm(s.player).show(), String, "form", { close: true }),
    ],
    [
      "JSP data-driven-forms 26",
      throws("PlayerLeftError"),
      (s) => answerTo(s, liveForm(s.player).show(), String, "leave"),
    ],
  ],
  "CustomForm.close CustomForm.isShowing": [
    [
      "JSP data-driven-forms 4-8",
      [true, "ServerClosed", false],
      function* ({ player }) {
        const [form, seen] = [liveForm(player), [] as unknown[]];
        void form.show().then((reason) => seen.push(reason));
        form.close();
        form.close();
        seen.push(form.isShowing());
        yield* waitTicks(2);
        return [...seen, form.isShowing()];
      },
    ],
  ],
  "CustomForm.button ObservableUIRawMessage.constructor ObservableUIRawMessage.setData": [
    [
      "JSP data-driven-forms 3-9",
      [1, true],
      function* (session) {
        let clicks = 0;
        const title = new ObservableUIRawMessage({ text: "A" });
        const form = new CustomForm(session.player, title).button("Press", () => clicks++);
        form.show().catch(String);
        title.setData({ rawtext: [{ text: "B" }] });
        yield* session.act("form", { press: "Press" });
        return [clicks, form.isShowing()];
      },
    ],
  ],
};
