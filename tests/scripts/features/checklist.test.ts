import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKLIST } from "../../../scripts/content/checklist/index.ts";
import { PARTICLES, SOUNDS } from "../../../scripts/content/media.ts";
import { DEFAULT_SWITCHES } from "../../../tools/engine/switches.ts";
import { checklistDoc } from "../../../tools/generate/checklist-doc.ts";
import { projectPath } from "../../../tools/shared/io/project.ts";
import { logFile, readLogs } from "../../logs/sample.ts";
import { openWorld } from "../../support/world.ts";

const numberOf = (id) => CHECKLIST.findIndex((step) => step.id === id) + 1;

async function withOperator() {
  const world = (await openWorld()).join("A", { op: true, mode: "creative" });
  const shown = () => world.wait(0.1).see().form?.join("\n").replace(/§./g, "");
  const open = (step = "") => (world.run(`checklist ${step}`.trim(), "A"), shown());
  const press = (label, set = undefined) => (world.do({ form: { who: "A", press: label, set } }), shown());
  return { world, open, press };
}

test("each step has its own id, both languages, and a switch that the engine knows", () => {
  expect(new Set(CHECKLIST.map(({ id }) => id)).size).toBe(CHECKLIST.length);
  const lines = CHECKLIST.flatMap(({ action, question }) => [action, question]);
  expect(lines.filter(([russian, english]) => !/[а-я]/.test(russian) || /[а-я]/.test(english))).toEqual([]);
  expect(CHECKLIST.flatMap((step) => step.switch ?? []).filter((name) => !(name in DEFAULT_SWITCHES))).toEqual([]);
});

test("the manual's list is up to date; run `npm run generate`", () => {
  for (const [file, text] of checklistDoc()) expect(readFileSync(projectPath(file), "utf8")).toBe(text);
});

test("answers and remarks reach the log and its report, and the list resumes after a restart", async () => {
  const { world, open, press } = await withOperator();
  expect(open()).toContain(`шаг 1 из ${CHECKLIST.length}`);
  press("Да");
  press("Пропустить");
  expect(press("Назад")).toContain("Прошлый ответ: Пропустить");
  press("Добавить замечание");
  expect(press(undefined, { Замечание: " §k<b>квадраты</b> " })).toContain("записано: ¤k<b>квадраты</b>");
  world.do({ restart: true });
  expect(open()).toContain("шаг 2 ");
  expect(press("Нет")).toContain("знак процента: 100 %");

  const { checklist } = await readLogs(logFile(world.view().console));
  expect(checklist.answers).toMatchObject([
    { step: "hud", player: "A", answer: "no", failed: true, remark: "§k<b>квадраты</b>" },
    { step: "range_world", answer: "yes", failed: false },
  ]);
});

test("every step shows, gives what it lists, and the end offers the skipped ones again", async () => {
  const { world, open, press } = await withOperator();
  let form = open();
  for (const [index, step] of CHECKLIST.entries()) {
    expect(form).toContain(step.action[0].replace(/§./g, ""));
    if (step.items ?? step.kit) {
      world.clear();
      expect(press("Выдать нужное")).toBeUndefined();
      expect(JSON.stringify(world.see())).toContain(step.items?.[0] ?? "energatives:");
      expect(open()).toContain(`шаг ${index + 1} `);
    }
    form = press(index === 4 ? "Пропустить" : "Да");
  }
  expect(form).toContain(`Да: ${CHECKLIST.length - 1}, нет: 0, пропущено: 1`);
  expect(press("Вернуться к пропущенным")).toContain("шаг 5 ");
  expect(press("Нет")).toContain("нет: 1, пропущено: 0");
  expect(press("Начать заново")).toContain("шаг 1 ");
});

test("it plays every particle, and the sounds until the step is answered", async () => {
  const { world, open, press } = await withOperator();
  open(numberOf("particles"));
  press("Воспроизвести");
  world.wait(2.5 * Object.keys(PARTICLES).length);
  expect(Object.keys(world.view().particles)).toEqual(expect.arrayContaining(Object.values(PARTICLES)));

  open(numberOf("sounds"));
  press("Воспроизвести");
  world.wait(3);
  open();
  press("Да");
  const heard = Object.values(SOUNDS).filter((sound) => JSON.stringify(world.see().sounds).includes(sound));
  expect(heard).toEqual(Object.values(SOUNDS).slice(0, 2));
  expect(world.wait(3).see().chat.at(-1)).toBe(heard[1]);
});

test("it is not for the console or an ordinary player, and has no step 0", async () => {
  const { world, open } = await withOperator();
  expect(world.run("checklist")).toContain("оператор в игре");
  world.join("B").run("checklist", "B");
  expect(open("0")).toBeUndefined();
  expect(world.see("B").form).toBeUndefined();
});

test("damaged progress is set aside, and an answer to a step that has gone does no harm", async () => {
  const { world: first, open, press } = await withOperator();
  open();
  press("Да");
  const save = JSON.stringify(first.game.save());
  for (const [from, to, expected] of [
    [/\\"yes\\"/, "7", "шаг 1 "],
    [/range_world/, "gone", "шаг 2 "],
  ]) {
    const world = await openWorld({ save: JSON.parse(save.replace(from, to)) });
    world.join("A", { op: true }).run("checklist", "A");
    expect(world.wait(0.1).see().form[0]).toContain(expected);
    expect("unreadable/checklist" in world.see().properties).toBe(to === "7");
  }
});
