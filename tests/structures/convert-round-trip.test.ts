/** Every state of every block goes through real files and back. It must return, or a report must name it. */
import { readFileSync } from "node:fs";
import { MinecraftBlockTypes } from "@minecraft/vanilla-data";
import { describe, expect, it } from "vitest";
import { BLOCKS } from "../../tools/shared/design/default-pieces.ts";
import { defaultStates } from "../../tools/shared/structures/default-states.ts";
import { formatBlock, parseBlock, parseProperties } from "../../tools/structures/convert/blocks/block.ts";
import { vanillaNames } from "../../tools/structures/convert/blocks/classic.ts";
import { javaShapes } from "../../tools/structures/convert/blocks/java.ts";
import { convert } from "../../tools/structures/convert/convert.ts";
import { tableFile } from "../../tools/structures/convert/tables/index.ts";
import { buildIn, toBedrock, toSchematic, toSponge, toTemplate } from "./converting.ts";
import { schematic, sponge } from "./make-java.ts";
import { makeStructure } from "./make-structure.ts";

const SLOW = 120_000;

const combinations = (shape) =>
  shape.reduce((all, [key, values]) => all.flatMap((some) => values.map((value) => ({ ...some, [key]: value }))), [{}]);

/** Each state stands alone in a square layer, on the black cells of a chessboard. */
function spread(states, gap) {
  const side = Math.ceil(Math.sqrt(states.length * 2)) | 1;
  const cells = Array.from({ length: side * side }, (_, cell) => (cell % 2 === 0 && states[cell / 2]) || gap);
  return { cells, size: [side, 1, side] };
}

/** What the reports say of each block: how many cells were replaced or lost a state, and which states are in the note. */
function accountOf(...reports) {
  const [cells, noted] = [new Map(), new Set()];
  const add = (key, count) => cells.set(key, (cells.get(key) ?? 0) + count);
  for (const { substitutions, losses, notes } of reports) {
    for (const { from, count } of substitutions) add(from, count);
    for (const { what, count } of losses) add(what, count);
    for (const [, name, states] of notes.join().matchAll(/([\w:]+) \(([\w, ]+)\)/g))
      for (const state of states.split(", ")) noted.add(`${parseBlock(name).name}: ${state}`);
  }
  return { count: (key) => cells.get(key) ?? 0, cells, noted };
}

function countBy(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts];
}

describe("every Java state", () => {
  const states = [...javaShapes()]
    .filter(([name]) => !/air$|structure_void/.test(name) || name.endsWith("stairs"))
    .flatMap(([name, shape]) =>
      combinations(Object.entries(shape)).map((properties) => formatBlock({ name, properties })),
    );
  const { cells, size } = spread(states, "air");
  const build = buildIn(sponge(cells, { size }));

  // An `.nbt` holds the same 1.12.2 blocks as a `.schematic`, and the last test takes each of them through one.
  it.each([".mcstructure", ".schematic", ".schem"])(
    "comes back from %s, or is reported",
    (target) => {
      const { bytes, report } = convert({ build }, target);
      const [back, account] = [buildIn(bytes), accountOf(report)];
      const changes = Array.from(build.cells).flatMap((_, cell) => {
        const [{ name, properties }, after] = [build.get(cell), back.get(cell)];
        if (after.name !== name) return name;
        return Object.keys(properties)
          .filter((key) => after.properties[key] !== properties[key] && !account.noted.has(`${name}: ${key}`))
          .map((key) => (key === "waterlogged" ? `water in ${name}` : `state of ${name}: ${key}`));
      });
      expect(states.length).toBeGreaterThan(29_000);
      expect(countBy(changes).filter(([change, count]) => account.count(change) < count)).toEqual([]);
      if (target === ".schem") expect([changes, report]).toEqual([[], { substitutions: [], losses: [], notes: [] }]);
    },
    SLOW,
  );
});

describe("every Bedrock state, vanilla and ours,", () => {
  // Mojang's package lists no values, so a state takes all those that the table gives it in any block.
  const { families, blocks } = JSON.parse(readFileSync(tableFile("blocks"), "utf8"));
  const seen = [
    ...families.flat().map(([, , states]) => parseProperties(states)),
    ...blocks.flatMap(([, , [, ...names] = [0]]) => names.map((name) => parseBlock(name).properties)),
    ...["none", "inner_left", "inner_right", "outer_left", "outer_right"].map((corner) => ({
      "minecraft:corner": corner,
    })),
  ];
  const valuesOf = new Map();
  for (const [state, value] of seen.flatMap(Object.entries))
    valuesOf.set(state, (valuesOf.get(state) ?? new Set()).add(value));

  function shapeOf(name) {
    const own = BLOCKS.find(({ id }) => id === name)?.states ?? {};
    return [...defaultStates(name)].map(([state, usual]) => {
      const values = [...(valuesOf.get(state) ?? [])];
      if (state in own) return [state, own[state]];
      if (typeof usual === "boolean" && values.every((value) => /^(true|false)$/.test(value)))
        return [state, [false, true]];
      if (typeof usual !== "number") return [state, values];
      return [state, Array.from({ length: Math.max(0, ...values) + 1 }, (_, value) => value)];
    });
  }
  const names = [...Object.values(MinecraftBlockTypes), ...BLOCKS.map(({ id }) => id)].filter(
    (name) => name !== "minecraft:structure_void",
  );
  const palette = names.flatMap((name) => combinations(shapeOf(name)).map((states) => ({ name, states })));
  const ours = palette.filter(({ name }) => name.startsWith("energatives:"));

  function buildWith(entries) {
    const { cells, size } = spread(
      entries.map((_, index) => index + 1),
      0,
    );
    const layers = [cells, cells.map(() => -1)];
    return {
      entries,
      build: buildIn(makeStructure({ palette: [{ name: "minecraft:air" }, ...entries], size, layers })),
    };
  }
  const all = buildWith(palette);

  it("is in the list", () => {
    const listed = new Set(palette.map(({ name }) => name));
    expect(names.filter((name) => !listed.has(name))).toEqual([]);
    expect(ours.length).toBeGreaterThan(4000);
    expect(palette.length).toBeGreaterThan(20_000);
  });

  it.each([
    [".schematic", all],
    [".schem", all],
    [".nbt", buildWith(ours)],
  ])(
    "comes back from %s, or is reported",
    (target, { entries, build }) => {
      const there = convert({ build }, target);
      const back = toBedrock(there.bytes);
      const account = accountOf(there.report, back.report);
      const reported = new Map();
      for (const [what, count] of account.cells) {
        const name = /\w+:\w+/.exec(what)?.[0];
        reported.set(name, (reported.get(name) ?? 0) + count);
      }
      const inJava = (state) =>
        state
          .replace(/^(energatives:|minecraft:connection_|wall_connection_type_)/, "")
          .replace("minecraft:corner", "shape");
      const renamed = { wall_post_bit: "up", in_wall_bit: "in_wall", update_bit: "check_decay", liquid: "flowing" };
      const changed = entries.filter(({ name, states }, index) => {
        const after = back.cells[index * 2];
        const differing = Object.keys(states).filter((state) => after.states[state] !== states[state]);
        if (after.name !== name) {
          if (after.name.replace("flowing_", "") !== name.replace("flowing_", "")) return true;
          differing.push("liquid");
        }
        return differing.some((state) =>
          [state, renamed[state] ?? inJava(state)].every((key) => !account.noted.has(`${name}: ${key}`)),
        );
      });
      // On the way back a stem has a name of its own.
      const stems = account.count("state of minecraft:mushroom_stem: cap");
      const unreported = countBy(changed.map(({ name }) => name)).filter(
        ([name, count]) => (reported.get(name) ?? 0) + (name.endsWith("mushroom_block") ? stems : 0) < count,
      );
      expect(unreported).toEqual([]);
      if (target === ".schem") expect(changed.filter(({ name }) => name.startsWith("energatives:"))).toEqual([]);
    },
    SLOW,
  );
});

describe("every id and metadata of 1.12.2", () => {
  const all = [...vanillaNames()]
    .filter(([, name]) => !/:(air|structure_void)$/.test(name))
    .flatMap(([id]) => Array.from({ length: 16 }, (_, meta) => [id, meta]));
  const { cells, size } = spread(all, [0, 0]);
  const file = schematic(cells, { size });
  const build = buildIn(file);

  it.each([toBedrock, toSponge, toTemplate])("comes back, or is reported (%#)", (to) => {
    const there = to(file);
    const back = toSchematic(there.bytes);
    const account = accountOf(there.report, back.report);
    const said = [...account.cells.keys(), ...account.noted].map((what) => /\w+:\w+/.exec(what)?.[0]);
    const [side] = size;
    const unreported = cells.flatMap(([id, meta], place) => {
      const { name } = build.get((place % side) * side + Math.floor(place / side));
      return back.cells[place] === `${id}:${meta}` || said.includes(name) ? [] : `${id}:${meta} ${back.cells[place]}`;
    });
    expect(unreported).toEqual([]);
  });
});
