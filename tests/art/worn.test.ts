import { describe, expect, it } from "vitest";
import { SUITS } from "../../scripts/content/suits.ts";
import { attachableFiles } from "../../tools/build/attachables.ts";
import { image, json, pixels } from "./pack-files.ts";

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

/** For each piece: a bone that it dresses, and the wearer's box there, which a cube must lie all round. */
// prettier-ignore
const COVERED = [
  { head: [[-4, 24, -4], [4, 32, 4]] },
  { body: [[-4, 13, -2], [4, 24, 2]], rightArm: [[-8, 16, -2], [-4, 21, 2]], leftArm: [[4, 16, -2], [8, 21, 2]] },
  { body: [[-4, 12, -2], [4, 13, 2]], rightLeg: [[-3.9, 4, -2], [0.1, 12, 2]], leftLeg: [[-0.1, 4, -2], [3.9, 12, 2]] },
  { rightLeg: [[-3.9, 1, -2], [0.1, 4, 2]], leftLeg: [[-0.1, 1, -2], [3.9, 4, 2]] },
];

describe("the worn suits", () => {
  it.each(SUITS.slice(0, 2).flatMap((ids) => ids.map((id, part) => [id, part])))(
    "%s covers mobs and players alike",
    (id, part) => {
      const [mob, player] = [id, `${id}.player`].map((name) =>
        ATTACHABLES.find(({ identifier }) => identifier === name),
      );
      expect(Object.keys(player.item)).toEqual([id]);
      expect(player.textures).toEqual(mob.textures);
      expect(mob.geometry.default).toBe(`geometry.humanoid.armor.${id.split("_").at(-1)}`);
      const sheet = image(`${mob.textures.default}.png`);
      expect([sheet.width, sheet.height]).toEqual([64, 32]);
      expect(pixels(sheet.crop(...SIDES[part])).filter(({ color }) => color[3] < 255)).toEqual([]);
    },
  );

  it.each([2, 3, 4, 5])("Mk. %i has models of its own, which lie round the right bones", (tier) => {
    const models = json(`models/entity/mk${tier}.geo.json`)["minecraft:geometry"];
    SUITS[tier].forEach((id, part) => {
      const [mob, player] = [id, `${id}.player`].map((name) =>
        ATTACHABLES.find(({ identifier }) => identifier === name),
      );
      expect([player.geometry, player.textures]).toEqual([mob.geometry, mob.textures]);
      const { bones } = models.find(({ description }) => description.identifier === mob.geometry.default);
      const dressed = bones.filter(({ cubes }) => cubes);
      expect(dressed.map(({ name }) => name)).toEqual(Object.keys(COVERED[part]));
      for (const { name, cubes } of dressed) {
        const [low, high] = COVERED[part][name];
        const isRound = ({ origin, size }) =>
          origin.every((at, axis) => at < low[axis] + 0.1 && at + size[axis] > high[axis] - 0.1);
        expect(cubes.some(isRound), `${id} ${name}`).toBe(true);
      }
    });
  });

  it("differ in their mean colour, so that they can be told apart from afar", () => {
    const means = SUITS.map(([helmet]) => {
      const { textures } = ATTACHABLES.find(({ identifier }) => identifier === helmet);
      const sheet = pixels(image(`${textures.default}.png`));
      // The last pixel is unused, and so is every other of its colour.
      const all = sheet.filter(({ color }) => String(color) !== String(sheet.at(-1).color));
      return [0, 1, 2].map((channel) => all.reduce((sum, { color }) => sum + color[channel], 0) / all.length);
    });
    const gaps = means.flatMap((a, tier) => means.slice(tier + 1).map((b) => Math.hypot(...a.map((v, i) => v - b[i]))));
    expect(Math.min(...gaps)).toBeGreaterThan(20);
  });
});
