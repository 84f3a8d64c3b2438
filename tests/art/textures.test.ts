import { describe, expect, it } from "vitest";
import { image, json, list, pixels } from "./pack-files.ts";

const TEXTURES = ["items", "blocks"].flatMap((kind) =>
  list(`textures/${kind}/energatives`)
    .filter((file) => file.endsWith(".png") && !file.endsWith("_mer.png"))
    .map((file) => `${kind}/energatives/${file.slice(0, -4)}`),
);
const named = (pattern: RegExp) => TEXTURES.filter((name) => pattern.test(name));

function surface(name: string) {
  const mer = image(`textures/${name}_mer.png`);
  return pixels(image(`textures/${name}.png`))
    .filter(({ color }) => color[3] > 0)
    .map(({ color, x, y }) => ({ color, glow: mer.get(x, y)[1] }));
}

describe("the committed textures", () => {
  it.each(TEXTURES)("%s has square frames, no half-clear pixel, and a texture set of its size", (name) => {
    const [color, mer] = [image(`textures/${name}.png`), image(`textures/${name}_mer.png`)];
    const stem = name.split("/").at(-1);
    expect(color.height % color.width).toBe(0);
    expect([mer.width, mer.height]).toEqual([color.width, color.height]);
    expect(surface(name).every(({ color }) => color[3] === 255)).toBe(true);
    expect(json(`textures/${name}.texture_set.json`)["minecraft:texture_set"]).toEqual({
      color: stem,
      metalness_emissive_roughness: `${stem}_mer`,
    });
  });

  it.each(named(/^blocks.*(_block|_layer|concrete|_plate|_ore|console|gate|bes|bes_old)$/))("%s is opaque", (name) => {
    expect(pixels(image(`textures/${name}.png`)).every(({ color }) => color[3] === 255)).toBe(true);
  });

  it.each(named(/truss|scaffold|_film|gate_open/))("%s can be seen through", (name) => {
    const { width, height } = image(`textures/${name}.png`);
    expect(surface(name).length).toBeLessThan(0.75 * width * height);
  });

  it("lights a turret only when it is awake", () => {
    const isLit = (name: string) => surface(`blocks/energatives/${name}`).some(({ glow }) => glow > 0);
    expect(["turret", "turret_lit_0", "turret_lit_1"].map(isLit)).toEqual([false, false, true]);
  });

  it.each(named(/teltnite|t_iridium|cooled/))("%s neither glows nor moves", (name) => {
    const { width, height } = image(`textures/${name}.png`);
    expect(surface(name).filter(({ glow }) => glow > 0)).toEqual([]);
    expect(height).toBe(width);
  });

  it.each(["blocks/energatives/hazard_sign", "items/energatives/allenite_ingot", "blocks/energatives/ricenite_layer"])(
    "%s glows",
    (name) => {
      const all = surface(name);
      expect(all.filter(({ glow }) => glow >= 80).length).toBeGreaterThan(all.length / 4);
    },
  );

  it.each(named(/energite/))("%s glows in its green veins and nowhere else", (name) => {
    const isVein = ({ color: [red, green] }) => green > 120 && green > red;
    const all = surface(name);
    expect(all.some(isVein)).toBe(true);
    expect(all.filter((pixel) => pixel.glow > 0 !== isVein(pixel))).toEqual([]);
  });

  it.each(named(/(energite|aigerite|viercite|allenite|ricenite)_layer|fallout_film/))(
    "%s changes in every frame",
    (name) => {
      const strip = image(`textures/${name}.png`);
      const frames = Array.from({ length: strip.height / strip.width }, (_, frame) =>
        strip.crop(0, frame * strip.width, strip.width, strip.width).toPng(),
      );
      expect(frames.filter((frame, index) => frame.equals(frames.at(index - 1)))).toEqual([]);
    },
  );
});
