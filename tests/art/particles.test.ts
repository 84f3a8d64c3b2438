/** Plays every file in `particles` in wintersky, the particle engine of the Snowstorm editor. */
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { seededRandom } from "../../tools/shared/seeded-random.ts";
import { json, list } from "./pack-files.ts";

// The packages are made for a browser, and load under Node only as one bundle.
const { outputFiles } = buildSync({
  entryPoints: ["wintersky"],
  bundle: true,
  write: false,
  globalName: "bundle",
  mainFields: ["module", "main"],
});
const Wintersky = compileFunction(`${outputFiles[0].text} return bundle.default;`)();

const TICKS_A_SECOND = 10;
const LONGEST_SECONDS = 120;
const FARTHEST_BLOCKS = 500;
/** What a script might pass. Any other variable that the effect does not set itself is 1. */
const GIVEN = { radius: 20, length: 12, "direction.x": 0.6, "direction.y": 0, "direction.z": 0.8 };

function givenVariables(file) {
  const names = JSON.stringify(file).match(/(?<=\b(variable|v)\.)(?!particle_|emitter_)[\w.]+/g) ?? [];
  return names.map((name) => `variable.${name} = ${GIVEN[name] ?? 1};`).join("");
}

function start(file, ticksASecond) {
  const scene = new Wintersky.Scene({ tick_rate: ticksASecond, loop_mode: "once" });
  const emitter = new Wintersky.Emitter(scene, new Wintersky.Config(scene, file));
  const variables = givenVariables(file);
  if (variables) emitter.config.variables_creation_vars.unshift(variables);
  emitter.start();
  return emitter;
}

/** What is wrong with an effect, in words. */
function faultsOf(file) {
  // The cloud's 480 particles live for a minute, which is slow to play finely.
  const rate = file.particle_effect.description.identifier.endsWith("plasma_cloud") ? 1 : TICKS_A_SECOND;
  const emitter = start(file, rate);
  const faults = new Set(["is never seen"]);
  for (let tick = 0; tick < LONGEST_SECONDS * rate; tick++) {
    for (const { position, mesh, geometry } of emitter.particles) {
      const colour = Array.from<number>(geometry.getAttribute("clr").array);
      const numbers = [...position.toArray(), ...mesh.scale.toArray(), ...colour, ...geometry.getAttribute("uv").array];
      if (!numbers.every(Number.isFinite)) faults.add("has a value that is no number");
      if (position.length() > FARTHEST_BLOCKS) faults.add("flies away");
      if (Math.min(mesh.scale.x, mesh.scale.y) > 0.005 && colour[3] > 0.05) faults.delete("is never seen");
    }
    if (emitter.age > emitter.active_time && emitter.particles.length === 0) return [...faults];
    emitter.tick();
  }
  return [...faults, "never ends"];
}

beforeAll(() => {
  vi.stubGlobal("Image", Object);
  vi.stubGlobal("document", { createElementNS: () => new EventTarget() });
  vi.spyOn(Math, "random").mockImplementation(seededRandom(1));
});

afterAll(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe("in wintersky", () => {
  it.each(list("particles"))("%s is seen, stays near and ends", (name) => {
    expect(faultsOf(json(`particles/${name}`))).toEqual([]);
  });

  it("the blast's cloud stands for about a minute", () => {
    const emitter = start(json("particles/plasma_cloud.json"), 1);
    const seen = Array.from({ length: 70 }, () => {
      emitter.tick();
      return emitter.particles.filter(({ geometry }) => geometry.getAttribute("clr").array[3] > 0.2).length;
    });
    expect([seen[49], seen[69]]).toEqual([480, 0]);
  });

  it.each([
    ["is never seen", "minecraft:particle_appearance_billboard", { size: [0, 0], facing_camera_mode: "lookat_xyz" }],
    ["flies away", "minecraft:particle_initial_speed", 100_000],
    ["never ends", "minecraft:particle_lifetime_expression", { max_lifetime: 1000 }],
  ])("a spoilt effect %s", (fault, component, value) => {
    const file = json("particles/steam.json");
    file.particle_effect.components[component] = value;
    expect(faultsOf(file)).toContain(fault);
  });
});
