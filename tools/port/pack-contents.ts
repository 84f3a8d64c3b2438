/** What became of each file of the built packs, so that nothing is left out without a word. */
import type { PackFile } from "../build/files.ts";
import { PACK_FOLDERS, type Pack, type Packs } from "../shared/packs.ts";
import { cubesLeftOut } from "./assets/elements.ts";
import type { Shapes } from "./assets/block-model.ts";
import { ASSETS, RESOURCES } from "./layout.ts";
import { code, pageFile, table } from "./page.ts";

/** Bedrock's own files that a porter has to rebuild in code. They are copied to `bedrock` for reference. */
const REFERENCE = /^(models|particles|fogs)\/.*\.json$/;

/**
 * `files` matches a whole path that starts with `behavior/` or `resource/`. `target` is where they went: with `$1`, a file
 * for each. The first kind that matches counts.
 */
type Kind = readonly [what: string, files: RegExp, target: string];

// prettier-ignore
const CARRIED: readonly Kind[] = [
  ["Blocks", /^behavior\/blocks\/energatives\/(\w+)\.json$/, `${ASSETS}/blockstates/$1.json`],
  ["Items", /^behavior\/items\/energatives\/(\w+)\.json$/, `${ASSETS}/models/item/$1.json`],
  ["Creative tabs and blocks' sounds", /^(behavior\/item_catalog\/.*|resource\/blocks\.json)$/, "data/registry.json"],
  ["Recipes", /^behavior\/recipes\/energatives\/\w+\.json$/, "recipes.md"],
  ["Loot tables", /^behavior\/loot_tables\/energatives\/(.*)$/, `${ASSETS}/loot_tables/$1`],
  ["Buildings", /^behavior\/structures\/energatives\/(?!range\.)(\w+)\.mcstructure$/, `${ASSETS}/structures/$1.nbt`],
  ["World generation", /^behavior\/worldgen\/(structures|structure_sets|template_pools)\/.*$/, "sites.md"],
  ["Text", /^\w+\/texts\/.*$/, `${ASSETS}/lang/en_us.lang`],
  ["The packs' icon", /^\w+\/pack_icon\.png$/, `${RESOURCES}/pack.png`],
  ["Block textures", /^resource\/textures\/blocks\/energatives\/(\w+?)(_mer)?\.png$/, `${ASSETS}/textures/blocks/$1.png`],
  ["Item textures", /^resource\/textures\/items\/energatives\/(\w+?)(_mer)?\.png$/, `${ASSETS}/textures/items/$1.png`],
  ["The sheets of Mk. 0 and I", /^resource\/textures\/models\/energatives\/(\w+)_([12])\.png$/, `${ASSETS}/textures/models/armor/$1_layer_$2.png`],
  ["The sheets of the shaped suits", /^resource\/textures\/models\/energatives\/(\w+?)(_mer)?\.png$/, `${ASSETS}/textures/models/armor/$1.png`],
  ["Particles' sprites", /^resource\/textures\/particle\/energatives\/(\w+)\.png$/, `${ASSETS}/textures/particle/$1.png`],
  ["Achievements' icons", /^resource\/textures\/ui\/energatives\/(\w+)\.png$/, `${ASSETS}/textures/gui/achievements/$1.png`],
  ["The screens' gauges", /^resource\/textures\/ui\/energatives\/gauges\/(\w+)\.png$/, `${ASSETS}/textures/gui/gauges/$1.png`],
  ["The HUD's glyphs", /^resource\/font\/glyph_\w+\.png$/, `${ASSETS}/textures/gui/hud.png`],
  ["Sounds", /^resource\/sounds\/energatives\/(.*\.ogg)$/, `${ASSETS}/sounds/$1`],
  ["Sound events", /^resource\/sounds\/sound_definitions\.json$/, `${ASSETS}/sounds.json`],
  ["Block geometry, also converted to Java's models", /^resource\/models\/blocks\/(.*)$/, "bedrock/models/blocks/$1"],
  ["The suits' worn geometry, to rebuild in code", /^resource\/models\/entity\/(.*)$/, "bedrock/models/entity/$1"],
  ["Particle effects, to rebuild in code", /^resource\/particles\/(.*)$/, "bedrock/particles/$1"],
  ["Fog, to rebuild in code", /^resource\/fogs\/(.*)$/, "bedrock/fogs/$1"],
];

// prettier-ignore
const LEFT_OUT: readonly (readonly [what: string, files: RegExp, why: string])[] = [
  ["The compiled script", /^behavior\/scripts\/main\.js(\.map)?$/, "Its rules are in `scripts/rules`, and the rest calls Bedrock's API"],
  ["The test range", /^behavior\/structures\/energatives\/range\.mcstructure$/, "It is a tool for playtests"],
  ["Buildings cut into slices", /^behavior\/structures\/energatives\/slices\//, "They spread the work over ticks. The whole buildings are here"],
  ["Manifests and texture lists", /^\w+\/manifest\.json$|^resource\/textures\/(item_texture|terrain_texture|flipbook_textures)\.json$/, "Java needs none. An animated texture has its own `.mcmeta`"],
  ["Texture sets", /\.texture_set\.json$/, "1.12.2 has no metalness or roughness. The glow is kept as a mask"],
  ["Attachables", /^resource\/attachables\/mk\d_/, "They bind a suit's piece to its geometry and sheet, which Java does in code"],
  ["Pictures of recipes and of multiblocks' layers", /^resource\/textures\/ui\/energatives\/(recipes|grids)\//, "They show the stand-ins. Draw them from the recipes and `data/machines.json`"],
  ["Still icons, and icons of vanilla items", /^resource\/textures\/ui\/energatives\/(stills|vanilla)\//, "A Java screen draws the item itself"],
];

export function referenceFiles(resource: Pack): PackFile[] {
  return [...resource].filter(([file]) => REFERENCE.test(file)).map(([file, bytes]) => [`bedrock/${file}`, bytes]);
}

function pathsIn(packs: Packs): string[] {
  return (["behavior", "resource"] as const).flatMap((side) =>
    [...packs[side].keys()].map((file) => `${side}/${file}`),
  );
}

/** A file counts as carried only if its target is in the bundle. */
function kindOf(file: string, bundle: Pack): Kind | undefined {
  const carried = CARRIED.find(([, files]) => files.test(file));
  if (!carried) return LEFT_OUT.find(([, files]) => files.test(file));
  return bundle.has(file.replace(carried[1], carried[2])) ? carried : undefined;
}

/** The packs' files that are neither in the bundle nor left out for a stated reason. */
export function unaccountedFiles(packs: Packs, bundle: Pack): string[] {
  return pathsIn(packs)
    .filter((file) => !kindOf(file, bundle))
    .map((file) => file.replace(/^\w+/, (side) => PACK_FOLDERS[side as keyof Packs]));
}

export function packContentsPage(packs: Packs, bundle: Pack, shapes: Shapes): PackFile {
  const found = pathsIn(packs).map((file) => kindOf(file, bundle));
  const rowOf = (kind: Kind, fate: string): (string | number)[] => [
    kind[0],
    found.filter((each) => each === kind).length,
    fate,
  ];
  const losses = [
    ...unaccountedFiles(packs, bundle).map((file) => `The prototype's ${code(file)} is not here.`),
    ...[...shapes]
      .map(([identifier, shape]) => [identifier, cubesLeftOut(shape)] as const)
      .filter(([, count]) => count > 0)
      .map(([identifier, count]) => `Cubes of ${code(identifier)} that a Java model cannot hold: ${count}.`),
  ];
  return pageFile("pack-contents.md", {
    carried: table(
      ["In the packs", "Files", "Here"],
      CARRIED.map((kind) => rowOf(kind, code(kind[2].replace(/\/\$.*/, "")))),
    ),
    left_out: table(
      ["In the packs", "Files", "Why"],
      LEFT_OUT.map((kind) => rowOf(kind, kind[2])),
    ),
    losses: losses.map((loss) => `- ${loss}`).join("\n") || "There are none. Every cube of every block was converted.",
  });
}
