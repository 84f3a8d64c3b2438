import { expect, test } from "vitest";
import { PAPERS } from "../../../scripts/content/documents.ts";
import { DOCUMENTS_TEXT } from "../../../scripts/content/text/documents.ts";
import { id, withPlayer } from "../../support/world.ts";

const use = { use: { who: "A" } };

test.each([
  ["ru_RU", 0],
  ["en_US", 1],
])("every document opens whole in %s, with a rustle, and is kept", async (language, column) => {
  const world = await withPlayer({ language });
  for (const { id: item, title, head, paragraphs, note } of PAPERS) {
    const { form, inventory } = world.clear().give(item).do(use).wait(0.2).see();
    const text = [head, ...paragraphs, note].map((key) => DOCUMENTS_TEXT[key][column]).join("\n\n");
    expect(form[0]).toBe(title[column]);
    const body = form[1].replace(/§./g, "").trim();
    expect(body.slice(0, text.length)).toBe(text);
    expect(body.slice(text.length)).toMatch(item.includes("bunker") ? /^\n\n.+\n.+\(x -?\d+, z -?\d+\)\.$/ : /^$/);
    expect(inventory).toEqual({ [item]: 1 });
    expect(
      world
        .do({ form: { who: "A", close: true } })
        .wait(1)
        .see().form,
    ).toBeUndefined();
  }
  expect(world.see().sounds.filter((sound) => sound.id.endsWith("sound.paper"))).toHaveLength(PAPERS.length);
});

test("a reader may leave with the page open, and read it again later", async () => {
  const world = (await withPlayer()).give(id("bunker_memo")).do(use).wait(0.2);
  world
    .do({ leave: { who: "A" } })
    .wait(1)
    .join();
  expect(world.do(use).wait(0.2).see().form[0]).toBe("Памятка персоналу");
});

test("every line is on a page, and quotes no figure that could be retuned", () => {
  const used = PAPERS.flatMap(({ head, paragraphs, note }) => [head, ...paragraphs, note]);
  expect(Object.keys(DOCUMENTS_TEXT).filter((key) => !used.includes(key))).toEqual(["energatives.document.close"]);
  expect(
    Object.values(DOCUMENTS_TEXT)
      .flat()
      .filter((line) => /[1-9%\n]/.test(line)),
  ).toEqual([]);
});
