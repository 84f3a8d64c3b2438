import { describe, expect, it } from "vitest";
import { nameOf } from "../../scripts/content/piece.ts";
import { DESIGN } from "../support/design.ts";
import { image, pixels } from "./pack-files.ts";

const NAMES = Object.values(DESIGN.machines).map(({ id }) => nameOf(id));
const face = (name: string) => image(`textures/blocks/energatives/${name}.png`);
const glows = (name: string) => pixels(face(`${name}_mer`)).some(({ color }) => color[1] > 0);

describe("the committed machine faces", () => {
  it.each(NAMES)("%s glows only in its working front, and is opaque", (name) => {
    const faces = ["front", "side", "top", "front_on"].map((part) => `${name}_${part}`);
    expect(faces.map(glows)).toEqual([false, false, false, true]);
    expect(faces.flatMap((part) => pixels(face(part))).every(({ color }) => color[3] === 255)).toBe(true);
  });

  it("give each machine a front of its own", () => {
    expect(new Set(NAMES.map((name) => face(`${name}_front`).toPng().toString("hex"))).size).toBe(NAMES.length);
  });
});
