import { describe, expect, test } from "vitest";
import { evaluate, stage, VMS } from "./stage.ts";

const calls = {
  show: `
    kept.text = new ui.ObservableUIRawMessage({ text: "cold" });
    kept.form = new ui.CustomForm(p, "Kettle").label(kept.text).divider().closeButton();
    kept.form.button("Heat", () => kept.text.setData({ rawtext: [{ text: "hot" }] }));
    kept.form.show().then(log, (error) => log(error.name));`,
  close: "return [kept.form.isShowing(), attempt(() => kept.form.close()) ?? null];",
  extend: 'return attempt(() => kept.form.label("late"));',
};

describe("a live form", () => {
  test.each(VMS)("changes while open, and stays open when a button is pressed, on %s", async (vm) => {
    const game = await stage({ calls, vm });
    game.call("show");
    expect(game.ann().form).toEqual(["Kettle", "cold", "Heat"]);
    game.do({ form: { who: "Ann", press: "Heat" } });
    expect(game.ann().form).toEqual(["Kettle", "hot", "Heat"]);
    expect(game.call("extend")).toBe("InvalidFormModificationError");
    expect([game.logs(), game.problems()]).toEqual([[], []]);
  });

  test("says how it ended, and cannot be closed twice", async () => {
    const game = await stage({ calls });
    game.call("show");
    expect([game.call("close"), game.call("close")]).toEqual([
      [true, null],
      [false, "FormVisibilityError"],
    ]);
    game.call("show");
    game.do({ form: { who: "Ann", close: true } });
    game.call("show");
    game.call("show");
    game.do({ leave: { who: "Ann" } });
    expect(game.logs()).toEqual(["ServerClosed", "ClientClosed", "UserBusy", "PlayerLeftError"]);
  });

  test("hides a button, which then cannot be pressed", async () => {
    const { game } = await evaluate(`
      const visible = new ui.ObservableBoolean(true);
      new ui.CustomForm(p, "T").button("Once", () => visible.setData(false), { visible }).button("Log", () => log(1)).show();`);
    game.do({ form: { who: "Ann", press: "Once" } }, { form: { who: "Ann", press: "Log" } });
    expect([game.ann().form, game.logs()]).toEqual([["T", "Log"], [1]]);
    expect(() => game.do({ form: { who: "Ann", press: "Once" } })).toThrow("No single button");
  });

  test.each([
    ['"textures/a.png", "rp"', undefined],
    ['"textures/a", "rp"', "extension"],
    ['"textures/a.png", "Energatives"', "UUID"],
    ['"textures/b.png", "rp"', "textures/b"],
    ['source, "rp"); source.setData("textures/b.png"', "textures/b"],
  ])("checks the picture %s", async (image, problem) => {
    const { problems } = await evaluate(
      `const source = new ui.ObservableString("textures/a.png");
      attempt(() => { new ui.CustomForm(p, "T").image(${image}); });`,
    );
    expect(problems).toEqual(problem ? [expect.stringContaining(problem)] : []);
  });

  test("finds a label that is too long", async () => {
    const { problems } = await evaluate('new ui.CustomForm(p, "T").label("x".repeat(5001));');
    expect(problems.join()).toContain("only 5000 characters");
  });

  test("refuses an option that the engine would ignore", async () => {
    const { problems } = await evaluate(
      'attempt(() => new ui.CustomForm(p, "T").button("L", () => {}, { disabled: true }));',
    );
    expect(problems.join()).toContain("disabled");
  });
});
