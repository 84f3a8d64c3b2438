import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { GLYPHS } from "../../scripts/content/glyphs.ts";
import { FOGS, SOUNDS } from "../../scripts/content/media.ts";
import { lootFiles } from "../../tools/port/assets/loot.ts";
import { shapesIn } from "../../tools/port/assets/block-model.ts";
import { cubesLeftOut, elementsOf } from "../../tools/port/assets/elements.ts";
import { packContentsPage } from "../../tools/port/pack-contents.ts";
import { javaLine } from "../../tools/port/assets/lang.ts";
import { modelQuads } from "../../tools/structures/render/geometry.ts";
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

  it("names no command of Bedrock's, in either language, and keeps the rest of such a line", () => {
    const namesCommand = (line) => / --\w|energatives:\w|(^|\s|§.)\/[a-z]{3,}/.test(line);
    expect([...RU.values(), ...EN.values()].filter(namesCommand)).toEqual([]);
    expect(RU.get("energatives.guide.given")).toBe("Вы получили справочник по энергативам.");
    expect(EN.get("energatives.guide.given")).toBe("You have been given a guide to energatives.");
    for (const [key, line] of RU) expect(line.split("%s"), key).toHaveLength(EN.get(key).split("%s").length);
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
      const { variants, multipart } = json(`${ASSETS}/blockstates/${local(id)}.json`);
      expect(multipart ? ["normal"] : Object.keys(variants)).toEqual(names);
      expect(names.length, id).toBeLessThanOrEqual(16);
      for (const { model } of multipart?.map(({ apply }) => apply) ?? Object.values(variants))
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

  const shapes = shapesIn(packs.resource);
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

  function expectSameFaces(model) {
    const faces = elementsOf(model, String).flatMap(({ from, to, rotation: turn = {}, faces }) => {
      const { axis, angle = 0, origin = [8, 8, 8] } = turn;
      expect(Math.abs(angle)).toBeLessThanOrEqual(45);
      const degrees = ["x", "y", "z"].map((each) => (each === axis ? angle : 0));
      const inBlocks = (parts) => parts.map((part) => part / 16);
      return Object.entries(faces).map(([face, { uv, rotation }]) => {
        const quad = faceOf([...from, ...to], face, blank, inBlocks([uv[0], uv[1], uv[2] - uv[0], uv[3] - uv[1]]));
        return cornersOf(turned(quad, degrees, inBlocks(origin)), rotation);
      });
    });
    const wanted = modelQuads(model, () => blank).map((quad) => cornersOf(quad));
    expect(faces.sort(), model.description.identifier).toEqual(wanted.sort());
  }

  it("include every shape of the pack, with the faces that it has on Bedrock", () => {
    const converted = new Set(filesIn(`${ASSETS}/models/block`).map((file) => json(file).__comment));
    expect([...shapes.keys()].filter((identifier) => !converted.has(identifier))).toEqual([]);
    for (const shape of shapes.values()) if (cubesLeftOut(shape) === 0) expectSameFaces(shape);
  });

  it("take a cube that is tilted about one axis, and list one that Java cannot take", () => {
    const sign = shapes.get("geometry.energatives.hazard_sign");
    const changed = (cube, bone) => ({
      ...sign,
      bones: [{ ...sign.bones[0], ...bone, cubes: [{ ...sign.bones[0].cubes[0], ...cube }] }],
    });
    expectSameFaces(changed({ rotation: [22.5, 0, 0], pivot: [1, 2, 3] }));
    expectSameFaces(changed({ rotation: [0, 0, -45] }));
    const beyond = [
      { rotation: [45, 45, 0] },
      { rotation: [0, 10, 0] },
      { rotation: [90, 0, 0] },
      { origin: [0, 40, 0] },
    ];
    const models = [...beyond.map((cube) => changed(cube)), changed({}, { rotation: [0, 45, 0] })];
    expect(models.map(cubesLeftOut)).toEqual([1, 1, 1, 1, 1]);
    const [, page] = packContentsPage(packs, bundle, new Map([["odd", models[0]]]));
    expect(Buffer.from(page).toString()).toContain("Cubes of `odd` that a Java model cannot hold: 1.");
  });

  it("give a duct an arm for each neighbour, and its valve", () => {
    const { multipart } = json(`${ASSETS}/blockstates/duct.json`);
    expect(multipart).toHaveLength(21);
    const { apply } = multipart.find(({ when }) => when.valve === "filtered" && when.east === "true");
    const { textures, elements } = json(`${ASSETS}/models/block/${local(apply.model)}.json`);
    expect([textures.all, Math.max(...elements.map(({ to }) => to[0]))]).toEqual([
      "energatives:blocks/duct_filtered",
      16,
    ]);
    expect(json(`${ASSETS}/blockstates/cable.json`).multipart[0]).toEqual({
      apply: { model: "energatives:cable/core" },
    });
  });

  it("have the pieces of each whole multiblock, and their textures at each level of glow", () => {
    for (const { levels, pieces } of Object.values(json("data/multiblock_models.json"))) {
      const modelOf = (name) => json(`${ASSETS}/models/block/${local(name)}.json`);
      for (const { model, layer, column } of pieces) expect(modelOf(model).__comment).toMatch(`_${layer}_${column}`);
      const moving = pieces.find(({ lowered }) => lowered);
      expect(modelOf(moving.lowered).elements).not.toEqual(modelOf(moving.model).elements);
      for (const { textures } of levels) expect(has(`textures/${local(textures.lit)}.png`), textures.lit).toBe(true);
    }
  });
});

it("has the figures of each fog that the script shows", () => {
  const { steps_by_class: steps, fogs } = json("data/fog.json");
  expect(steps).toEqual(FOGS);
  for (const names of Object.values(steps)) {
    const [thin, middle, thick] = names.map((name) => fogs[name]);
    expect(thin.color).toMatch(/^#/);
    expect(thin.end > middle.end && middle.end > thick.end && thick.end > thick.start).toBe(true);
  }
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

  it("make glow masks of the material maps", () => {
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
