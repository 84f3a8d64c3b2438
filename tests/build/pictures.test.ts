import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { buildPictures } from "../../tools/build/pictures.ts";
import { PROJECT_ROOT } from "../../tools/shared/io/project.ts";
import { readPacks } from "../../tools/shared/packs.ts";
import { DESIGN, PROCESSES } from "../support/design.ts";

const { resource } = readPacks(PROJECT_ROOT);
const built = buildPictures(resource, DESIGN);

test("everything that a machine takes or gives has a square icon", () => {
  const files = new Map([...resource, ...built.files]);
  const processes = Object.values(PROCESSES).flat();
  for (const id of new Set(processes.flatMap(({ takes, gives }) => Object.keys({ ...takes, ...gives })))) {
    const { width, height } = PNG.sync.read(Buffer.from(files.get(`${built.paths.icons[id]}.png`)));
    expect(height, id).toBe(width);
  }
});

test("a recipe is still drawn when its items have no art", () => {
  const bare = buildPictures(new Map(), DESIGN);
  const path = `${built.paths.recipes["mill/foil"]}.png`;
  expect(bare.paths.recipes).toEqual(built.paths.recipes);
  expect(Buffer.compare(new Map(bare.files).get(path), new Map(built.files).get(path))).not.toBe(0);
});
