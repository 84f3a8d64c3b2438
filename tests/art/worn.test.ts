import { describe, expect, it } from "vitest";
import { SUITS } from "../../scripts/content/suits.ts";
import { attachableFiles } from "../../tools/build/attachables.ts";
import { image, pixels } from "./pack-files.ts";

const ATTACHABLES = attachableFiles().map(
  ([, bytes]) => JSON.parse(new TextDecoder().decode(bytes))["minecraft:attachable"].description,
);

/** Where vanilla's model of each piece takes its four sides from: the boots are the lowest rows of a leg. */
const SIDES = [
  [0, 8, 32, 8],
  [16, 20, 40, 12],
  [0, 20, 16, 9],
  [0, 28, 16, 4],
];

describe("the worn suits", () => {
  it.each(SUITS.flatMap((ids) => ids.map((id, part) => [id, part])))("%s covers mobs and players alike", (id, part) => {
    const [mob, player] = [id, `${id}.player`].map((name) => ATTACHABLES.find(({ identifier }) => identifier === name));
    expect(Object.keys(player.item)).toEqual([id]);
    expect(player.textures).toEqual(mob.textures);
    expect(mob.geometry.default).toBe(`geometry.humanoid.armor.${id.split("_").at(-1)}`);
    const sheet = image(`${mob.textures.default}.png`);
    expect([sheet.width, sheet.height]).toEqual([64, 32]);
    expect(pixels(sheet.crop(...SIDES[part])).filter(({ color }) => color[3] < 255)).toEqual([]);
  });

  it("differ in their mean colour, so that they can be told apart from afar", () => {
    const means = SUITS.map((_, tier) => {
      const all = pixels(image(`textures/models/energatives/mk${tier}_1.png`)).filter(({ color }) => color[3] > 0);
      return [0, 1, 2].map((channel) => all.reduce((sum, { color }) => sum + color[channel], 0) / all.length);
    });
    const gaps = means.flatMap((a, tier) => means.slice(tier + 1).map((b) => Math.hypot(...a.map((v, i) => v - b[i]))));
    expect(Math.min(...gaps)).toBeGreaterThan(20);
  });
});
