import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { GLYPHS } from "../../scripts/content/glyphs.ts";
import { SOUNDS } from "../../scripts/content/media.ts";
import { lootFiles } from "../../tools/port/assets/loot.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { elementsOf } from "../../tools/port/assets/elements.ts";
import { javaLine } from "../../tools/port/assets/lang.ts";
import { modelQuads, readModels } from "../../tools/structures/render/geometry.ts";
import { faceOf, turned } from "../../tools/structures/render/mesh.ts";
import { paint } from "../../tools/structures/render/texture.ts";
import { DESIGN } from "../support/design.ts";
import { ASSETS, bundle, filesIn, json, packs, stem, text } from "./bundle.ts";

const has = (name) => bundle.has(`${ASSETS}/${name}`);
const local = (id) => id.replace("energatives:", "");
const linesOf = (locale) => text(`${ASSETS}/lang/${locale}.lang`).trimEnd().split("\n");
const lang = (locale) => new Map(linesOf(locale).map((line) => /^([\w.]+)=(.+)$/.exec(line).slice(1)));
const [RU, EN] = [lang("ru_ru"), lang("en_us")];
const registry = json("data/registry.json");

it("is a pack of format 3, with every resource's path in lower case", () => {
  expect(json("src/main/resources/pack.mcmeta").pack).toEqual({ pack_format: 3, description: "Energatives" });
  expect(filesIn(ASSETS).filter((name) => !/^[a-z0-9_./]+$/.test(name))).toEqual([]);
});

describe("text", () => {
  it("has the same keys in both languages, each once, in 1.12.2's forms", () => {
    expect([...RU.keys()]).toEqual([...EN.keys()]);
    expect(RU.size).toBe(linesOf("ru_ru").length);
    expect(EN.get("item.energatives.viercite_dust.desc")).toBe("class 3, cap 800");
    expect(RU.get("death.attack.energatives.relaxation")).toBe("%s умер от тотальной мышечной релаксации");
    for (const { translation_key: key } of Object.values(registry.items)) expect(RU.has(`item.${key}.name`)).toBe(true);
    for (const { translation_key: key } of Object.values(registry.blocks))
      expect(RU.has(`tile.${key}.name`)).toBe(true);
  });

  it("holds nothing that Java's formatter or font would not know", () => {
    const faulty = (line) => /%|[\ue000-\uf8ff]|§[^0-9a-fk-or]/.test(line.replace(/%[s%]/g, ""));
    expect([...RU.values(), ...EN.values()].filter(faulty)).toEqual([]);
    expect(javaLine(`${GLYPHS.shield} §g§l%s %/s`)).toBe("§l%s %%/s");
  });
});

it("has six advancements under one root with a background", () => {
  const all = new Map(filesIn(`${ASSETS}/advancements`).map((file) => [stem(file), json(file)]));
  expect(all.size).toBe(6);
  for (const [name, { display, parent, criteria }] of all) {
    expect(parent).toBe(name === "find_n1_silo" ? undefined : "energatives:find_n1_silo");
    expect(RU.has(display.title.translate) && RU.has(display.description.translate), name).toBe(true);
    expect(criteria).toEqual({ earned: { trigger: "minecraft:impossible" } });
  }
  expect(has(local(all.get("find_n1_silo").display.background))).toBe(true);
  expect(all.get("subject_17").display).toMatchObject({
    hidden: true,
    frame: "challenge",
    title: { color: "dark_purple" },
  });
});

describe("models", () => {
  it("cover every item and every state of every block, and find their textures", () => {
    for (const id of Object.keys({ ...registry.items, ...registry.blocks }))
      expect(has(`models/item/${local(id)}.json`), id).toBe(true);
    for (const [id, { variants_by_meta: names }] of Object.entries(registry.blocks)) {
      const { variants } = json(`${ASSETS}/blockstates/${local(id)}.json`);
      expect(Object.keys(variants)).toEqual(names);
      expect(names.length, id).toBeLessThanOrEqual(16);
      for (const { model } of Object.values(variants))
        expect(has(`models/block/${local(model)}.json`), model).toBe(true);
    }
    for (const file of filesIn(`${ASSETS}/models`)) {
      const { textures = {} } = json(file);
      for (const [, variable] of text(file).matchAll(/"#(\w+)"/g)) expect(textures, file).toHaveProperty(variable);
      for (const texture of Object.values(textures).filter((each) => !each.startsWith("#")))
        expect(has(`textures/${local(texture)}.png`), texture).toBe(true);
    }
  });

  it("turn a machine as vanilla turns a furnace", () => {
    const { variants } = json(`${ASSETS}/blockstates/centrifuge.json`);
    expect(variants["facing=east,working=true"]).toEqual({ model: "energatives:centrifuge_working", y: 90 });
    expect(json(`${ASSETS}/models/block/centrifuge_working.json`).textures.lit).toMatch(/centrifuge_lit_1$/);
    const [resting, working] = ["", "_working"].map((end) => json(`${ASSETS}/models/block/centrifuge${end}.json`));
    expect(working.elements.length).toBe(resting.elements.length + 1);
  });

  const shapes = readModels(projectPath("resource_pack/models/blocks"));
  const blank = paint([0, 0, 0], () => [1, 1]);

  /** Each corner of a face with its texel. Java's `rotation` moves the texels clockwise round the corners. */
  function cornersOf({ corner, across, down, window: [u, v, width, height] }, rotation = 0) {
    // prettier-ignore
    const round = [[0, 0], [1, 0], [1, 1], [0, 1]];
    const corners = round.map(([a, b], index) => {
      const [s, t] = round[(index + 4 - rotation / 90) % 4];
      const place = corner.map((part, axis) => part + a * across[axis] + b * down[axis]);
      return [...place, u + s * width, v + t * height].map((part) => Math.round(part * 1e4 + 0.123)).join();
    });
    return corners.sort().join(" ");
  }

  it.each(["bes_lower", "bes_upper", "cable", "duct", "turret_diagonal", "hazard_sign"])(
    "give %s the faces that it has on Bedrock",
    (name) => {
      const model = shapes.get(`geometry.energatives.${name}`);
      const faces = elementsOf(model, String).flatMap(
        ({ from, to, rotation: { angle = 0, origin = [8, 8, 8] } = {}, faces }) => {
          expect(Math.abs(angle)).toBeLessThanOrEqual(45);
          return Object.entries(faces).map(
            ([
              face,
              {
                uv: [u0, v0, u1, v1],
                rotation,
              },
            ]) => {
              const quad = faceOf(
                [...from, ...to],
                face,
                blank,
                [u0, v0, u1 - u0, v1 - v0].map((part) => part / 16),
              );
              return cornersOf(
                turned(
                  quad,
                  [0, angle, 0],
                  origin.map((part) => part / 16),
                ),
                rotation,
              );
            },
          );
        },
      );
      expect(faces.sort()).toEqual(
        modelQuads(model, () => blank)
          .map((quad) => cornersOf(quad))
          .sort(),
      );
    },
  );
});

describe("textures and sounds", () => {
  it("animate exactly the strips, since 1.12.2 refuses a still that is not square", () => {
    const atlas = ["blocks", "items"].flatMap((folder) => filesIn(`${ASSETS}/textures/${folder}`));
    for (const file of atlas.filter((name) => name.endsWith(".png"))) {
      const header = Buffer.from(bundle.get(file));
      expect(bundle.has(`${file}.mcmeta`), file).toBe(header.readUInt32BE(16) !== header.readUInt32BE(20));
    }
    expect(json(`${ASSETS}/textures/blocks/ricenite_layer.png.mcmeta`).animation.frametime).toBe(4);
  });

  it("leave out no picture of the pack, and make glow masks of its material maps", () => {
    const carried = new Set(bundle.values());
    const lost = [...packs.resource].filter(
      ([name, bytes]) => /(?<!_mer)\.(png|ogg)$/.test(name) && !carried.has(bytes),
    );
    // The folders under textures/ui hold what only Bedrock's forms show. Java draws recipes from the data.
    const isForForms = (name) => /^textures\/ui\/energatives\/\w+\//.test(name);
    expect(lost.map(([name]) => name).filter((name) => !isForForms(name))).toEqual(["pack_icon.png"]);
    for (const sheet of ["mk1_layer_2", "mk5", "mk5_e"]) expect(has(`textures/models/armor/${sheet}.png`)).toBe(true);
    expect(has("textures/items/teltnite_ingot_e.png")).toBe(false);
    const { data } = PNG.sync.read(Buffer.from(bundle.get(`${ASSETS}/textures/blocks/console_e.png`)));
    expect(new Set(data.filter((_, byte) => byte % 4 === 3).map(Math.sign))).toEqual(new Set([0, 1]));
  });

  it("have an event and a file for each sound that the script plays", () => {
    const events = json(`${ASSETS}/sounds.json`);
    for (const id of Object.values(SOUNDS)) {
      const [{ name }] = events[id.split(".").at(-1)].sounds;
      expect(has(`sounds/${local(name)}.ogg`), id).toBe(true);
    }
  });
});

it("refuses a loot table that is not in the design, and does not drop it", () => {
  const pack = new Map([["loot_tables/energatives/odd.json", new Uint8Array()]]);
  expect(() => lootFiles(DESIGN, pack)).toThrow(/odd\.json: .*data\/design\/loot\.jsonc/);
});
