import { describe, expect, it } from "vitest";
import { GHOSTS, PARTICLES, SOUNDS } from "../../scripts/content/media.ts";
import { record, SAMPLE_RATE, tone } from "../../tools/art/toolkit/synth.ts";
import { DESIGN } from "../support/design.ts";
import { bytes, image, json, list } from "./pack-files.ts";

function oggOf(id: string) {
  const file = bytes(`${json("sounds/sound_definitions.json").sound_definitions[id].sounds[0].name}.ogg`);
  const header = file.indexOf("\x01vorbis", 0, "latin1");
  const samples = Number(file.readBigUInt64LE(file.lastIndexOf("OggS") + 6));
  return { channels: file[header + 11], seconds: samples / file.readUInt32LE(header + 12) };
}

describe("sounds", () => {
  it.each(Object.values(SOUNDS))("%s is a mono Vorbis file", (id) => {
    expect(oggOf(id).channels).toBe(1);
  });

  it.each(Object.values(DESIGN.machines).flatMap((row) => row.sound ?? []))(
    "%s is mono, and overlaps its replay after two seconds",
    (id) => {
      expect(oggOf(id)).toEqual({ channels: 1, seconds: expect.closeTo(2.1, 1) });
    },
  );

  it("last as long as the scripts assume", () => {
    expect(oggOf(SOUNDS.dosimeterHum).seconds).toBeCloseTo(1.15, 1);
    expect(oggOf(SOUNDS.riceniteContact).seconds).toBeCloseTo(0.75, 1);
    expect(oggOf(SOUNDS.deviceBeep).seconds).toBeCloseTo(0.1, 1);
  });

  it.each([SOUNDS.blast, SOUNDS.blastFar])("%s does not fade with distance", (id) => {
    expect(json("sounds/sound_definitions.json").sound_definitions[id].sounds[0].is3D).toBe(false);
  });

  it("are recorded at their peak level, from silence to silence", () => {
    const samples = record(tone(443, [3, 2]), { seconds: 0.2, peak: 0.6 });
    expect(samples).toHaveLength(0.2 * SAMPLE_RATE);
    expect(Math.max(...samples.map(Math.abs))).toBeCloseTo(0.6);
    expect(samples[0]).toBeCloseTo(0);
    expect(samples.at(-1)).toBeCloseTo(0);
  });
});

describe("particles", () => {
  const effects = list("particles").map((file) => json(`particles/${file}`).particle_effect);

  it.each(Object.values({ ...PARTICLES, ...GHOSTS }))(
    "%s is unlit, ends by itself, and knows its texture's size",
    (id) => {
      const { description, components } = effects.find((effect) => effect.description.identifier === id);
      const { width, height } = image(`${description.basic_render_parameters.texture}.png`);
      const { uv } = components["minecraft:particle_appearance_billboard"];
      expect(uv.texture_width / uv.texture_height).toBe(width / height);
      expect(components["minecraft:emitter_lifetime_once"].active_time).toBeLessThanOrEqual(3);
      expect(components).not.toHaveProperty(["minecraft:particle_appearance_lighting"]);
    },
  );

  const RAY = ["direction.x", "direction.y", "direction.z", "length"];
  const GIVEN = {
    [PARTICLES.blastFlash]: ["radius"],
    [PARTICLES.plasmaCloud]: ["radius"],
    [PARTICLES.shockRing]: ["radius"],
    [PARTICLES.laserBeam]: RAY,
    [PARTICLES.alleniteRay]: RAY,
    [PARTICLES.riceniteRay]: RAY,
    [PARTICLES.turretTracer]: RAY,
  };

  it.each(Object.values(PARTICLES))("%s reads just the variables that the scripts give it", (id) => {
    const text = JSON.stringify(effects.find((effect) => effect.description.identifier === id));
    const read = text.match(/(?<=variable\.)(?!(particle|emitter)_(age|lifetime|random_[1-4]))[\w.]+/g) ?? [];
    expect([...new Set(read)].sort()).toEqual(GIVEN[id] ?? []);
  });
});
