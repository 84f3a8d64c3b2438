import { expect, it } from "vitest";
import { SILO } from "../../scripts/content/sites.ts";
import { cellAt } from "../../tools/shared/structures/cells.ts";
import { entranceOf, siteRoute } from "../../tools/shared/structures/route/site-route.ts";
import { anchorsIn, withRocket } from "../../tools/shared/structures/sites.ts";
import { Scene } from "../../tools/structures/render/scene.ts";
import { shipped } from "./shipped.ts";

const silo = shipped("mine_zero");
const [anchor] = anchorsIn(silo, "mine");
const mine = withRocket(silo, shipped("n1_rocket"), anchor);
const { light } = new Scene(mine);

function levelAt([x, y, z]) {
  const first = cellAt(mine.size, x, Math.floor(y), z) * 3;
  return Math.round(Math.max(...light.subarray(first, first + 3)));
}

it("lights every step of the climb, and each landing of a jump well", () => {
  const { steps } = siteRoute(mine, entranceOf(mine)).find(({ name }) => name.startsWith("to the device"));
  expect(steps.filter(({ kind }) => kind === "jump").length).toBeGreaterThan(20);
  expect(steps.filter(({ kind, at }) => levelAt(at) < (kind === "jump" ? 7 : 3))).toEqual([]);
});

it("leaves most of the silo's wall dark", () => {
  const levels = Array.from({ length: SILO.height }, (_, height) =>
    [-SILO.radius, SILO.radius].flatMap((side) => [
      levelAt([anchor[0] + side, anchor[1] + 1 + height, anchor[2] + 2]),
      levelAt([anchor[0] + 2, anchor[1] + 1 + height, anchor[2] + side]),
    ]),
  ).flat();
  expect(levels.filter((level) => level <= 3).length / levels.length).toBeGreaterThan(0.6);
});
