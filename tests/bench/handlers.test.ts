import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { id, openWorld } from "../support/world.ts";

const namesIn = (cell) => [...cell.matchAll(/`(\w+)`/g)].map(([, name]) => name);

/** A row of hooks stands for each of its components with each of its hooks. */
function documented() {
  const page = readFileSync(new URL("../../docs/handlers.md", import.meta.url), "utf8");
  return [...page.matchAll(/^\| (`.*?)\|(.*?)\|/gm)].flatMap(([, first, second]) =>
    namesIn(first).map((name) =>
      name.endsWith("Event") ? [name] : namesIn(second).map((hook) => `${id(name)} ${hook}`),
    ),
  );
}

test("the docs say what bounds every event and hook of the script, and list no other", async () => {
  const [listeners, entries] = [(await openWorld()).game.listeners(), documented()];
  expect(listeners).toEqual(expect.arrayContaining(["ExplosionBeforeEvent", `${id("shield")} onPlace`]));
  expect(listeners.filter((name) => !entries.flat().includes(name))).toEqual([]);
  expect(entries.filter((names) => !names.some((name) => listeners.includes(name)))).toEqual([]);
});
