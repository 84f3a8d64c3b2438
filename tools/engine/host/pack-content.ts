import type { BlockJson, ItemJson, PackContent } from "../setup.ts";
import type { Packs } from "../../shared/packs.ts";
import { readParticles } from "./pack-particles.ts";
import { PackReader } from "./pack-reader.ts";
import { readRecipes } from "./pack-recipes.ts";
import { structureFiles } from "./pack-structures.ts";

const IMAGE = /\.(png|tga|jpe?g)$/;

function readTranslations(lang: string): Record<string, string> {
  const entries = lang.split(/\r?\n/).flatMap((line): [string, string][] => {
    const [, key, value = ""] = /^(?!##)([^=]+)=(.*?)(?:\t+#.*)?$/.exec(line) ?? [];
    return key ? [[key, value]] : [];
  });
  return Object.fromEntries(entries);
}

/** The parts of the packs that the engine acts on. */
export function packContent(packs: Packs, language: string, problems: string[]): PackContent {
  const behavior = new PackReader(packs.behavior, problems);
  const resource = new PackReader(packs.resource, problems);
  const definitions = (folder: RegExp, root: string): unknown[] =>
    behavior.paths(folder).flatMap((path) => {
      const definition = behavior.json(path, root) as Partial<ItemJson> | undefined;
      if (typeof definition?.description?.identifier === "string") return [definition];
      problems.push(`${path} defines no ${root} with an identifier.`);
      return [];
    });
  return {
    blocks: definitions(/^blocks\/.*\.json$/, "minecraft:block") as BlockJson[],
    items: definitions(/^items\/.*\.json$/, "minecraft:item") as ItemJson[],
    lootTables: Object.fromEntries(
      behavior.paths(/^loot_tables\/.*\.json$/).map((path) => [path, behavior.json(path)]),
    ),
    recipes: readRecipes(behavior),
    sounds: Object.keys(resource.json("sounds/sound_definitions.json", "sound_definitions") ?? {}),
    particles: readParticles(resource),
    fogs: resource
      .paths(/^fogs\/.*\.json$/)
      .map((path) => resource.json(path, "minecraft:fog_settings", "description", "identifier"))
      .filter((id) => typeof id === "string"),
    structures: [...structureFiles(packs.behavior).keys()],
    textures: resource.paths(IMAGE).map((path) => path.replace(IMAGE, "")),
    resourcePackUuid: resource.json("manifest.json", "header", "uuid"),
    translations: readTranslations(resource.text(`texts/${language}.lang`) ?? ""),
  };
}
