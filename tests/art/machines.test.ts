import { describe, expect, it } from "vitest";
import { FORMED_PRESS } from "../../scripts/content/machines/press.ts";
import { FACING, MACHINES, WORKING } from "../../scripts/content/machines/rows.ts";
import { nameOf } from "../../scripts/content/piece.ts";
import { FORMED_REACTOR } from "../../scripts/content/reactor/shape.ts";
import { cubesOf } from "../../tools/art/models/kit/cubes.ts";
import { BRIGHT, IRON } from "../../tools/art/models/kit/materials.ts";
import { box } from "../../tools/art/models/kit/shapes.ts";
import { blockQuads, multiblockQuads } from "../../tools/art/previews/machines.ts";
import { drawQuads } from "../../tools/art/previews/model.ts";
import { PROJECT_ROOT } from "../../tools/shared/io/project.ts";
import { plus } from "../../tools/shared/structures/cells.ts";
import { image, pixels } from "./pack-files.ts";

const IDS = Object.values(MACHINES).map(({ id }) => id);
const quadsOf = blockQuads(PROJECT_ROOT);
const machine = (id, isWorking) => quadsOf(id, { [FACING]: "north", [WORKING]: isWorking });

/** The sum of each channel that is seen with no light at all. */
function glow(quads, yaw) {
  const seen = pixels(drawQuads(quads, { yaw, pitch: 10, scale: 2 }, 0));
  const [red, green, blue] = [0, 1, 2].map((channel) => seen.reduce((sum, { color }) => sum + color[channel], 0));
  return { red, green, blue, all: red + green + blue };
}

describe("the committed machines", () => {
  it.each(IDS)("%s is dark at rest, and glows and moves at work", (id) => {
    expect(glow(machine(id, false), 20).all).toBe(0);
    // The green lamp that every machine has gives about 3,000.
    expect(glow(machine(id, true), 20).all).toBeGreaterThan(6000);
    const strip = image(`textures/blocks/energatives/${nameOf(id)}_lit_1.png`);
    const frame = (index) => strip.bytes.subarray(index * strip.width ** 2 * 4, (index + 1) * strip.width ** 2 * 4);
    expect(frame(0).equals(frame(1))).toBe(false);
  });

  it.each(IDS)("%s stays in its cell, and meets a cable on each side that has a port", (id) => {
    const spans = machine(id, true).map(({ corner, across, down }) => {
      const far = plus(plus(corner, across), down);
      return corner.map((at, axis) => [Math.min(at, far[axis]), Math.max(at, far[axis])]);
    });
    expect(spans.flat(2).filter((at) => at < 0 || at > 1)).toEqual([]);
    const meets = ([axis, wall]) =>
      spans.some((span) =>
        span.every(([low, high], each) =>
          each === axis ? low === wall && high === wall : low <= 6 / 16 && high >= 10 / 16,
        ),
      );
    // prettier-ignore
    expect([[0, 0], [0, 1], [1, 0], [1, 1], [2, 1]].filter((side) => !meets(side))).toEqual([]);
  });

  it("each have an outline of their own", () => {
    const outline = (id) =>
      pixels(drawQuads(machine(id, false), { yaw: 0, pitch: 0, scale: 2 })).map(({ color }) => color[3]);
    expect(new Set(IDS.map((id) => outline(id).join())).size).toBe(IDS.length);
  });
});

describe("the committed multiblocks", () => {
  const fromFront = (multiblock, level) =>
    glow(multiblockQuads(quadsOf, multiblock, { glow: level, isRunning: level > 0, isLowered: false }), 195);
  const rising = (values) => values.every((value, index) => index === 0 || value > values[index - 1]);

  it("show the press brighter at each step of its heat", () => {
    expect([0, 1, 2, 3, 4].map((level) => fromFront(FORMED_PRESS, level).all)).toSatisfy(rising);
  });

  it("show the reactor brighter with heat, and more violet at each step towards the peak", () => {
    expect([0, 1, 2, 3].map((level) => fromFront(FORMED_REACTOR, level).all)).toSatisfy(rising);
    expect([2, 5, 6, 7, 8, 9].map((level) => fromFront(FORMED_REACTOR, level).red)).toSatisfy(rising);
  });
});

describe("the cubes of a model", () => {
  it("leave out what is hidden, and set back the earlier of two faces in one plane", () => {
    const parts = [box([0, 0, 0, 8, 8, 8], IRON), box([2, 2, 2, 2, 2, 2], IRON), box([2, 2, 0, 4, 4, 1], BRIGHT)];
    expect(cubesOf(parts)).toMatchObject([{ drawn: [0, 8, 0, 8, 1 / 32, 8] }, { visible: ["front"] }]);
  });

  it("are cut to the cell that is asked for", () => {
    expect(cubesOf([box([10, 0, 0, 10, 4, 4], IRON)], [16, 0, 0])).toMatchObject([{ drawn: [0, 4, 0, 4, 0, 4] }]);
  });
});
