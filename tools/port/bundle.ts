import type { Design } from "../../scripts/content/design.ts";
import { PACK_TEXT } from "../../scripts/content/text/pack.ts";
import { describeChanges } from "../shared/balance/load-balance.ts";
import { jsonFile, type PackFile } from "../build/files.ts";
import { InputError } from "../shared/io/input-error.ts";
import type { Pack, Packs } from "../shared/packs.ts";
import { advancementFiles } from "./assets/advancements.ts";
import { shapesIn } from "./assets/block-model.ts";
import { fogFile } from "./assets/fog.ts";
import { langFiles } from "./assets/lang.ts";
import { lootFiles } from "./assets/loot.ts";
import { modelFiles } from "./assets/models.ts";
import { soundFiles } from "./assets/sounds.ts";
import { textureFiles } from "./assets/textures.ts";
import { balanceFiles } from "./balance.ts";
import { configClassFile } from "./config-class.ts";
import { designFiles } from "./design.ts";
import { RESOURCES } from "./layout.ts";
import { manualFiles } from "./manual.ts";
import { packContentsPage, referenceFiles } from "./pack-contents.ts";
import { code, pageFile } from "./page.ts";
import { recipeFiles } from "./recipes.ts";
import { registryFile } from "./registry.ts";
import { rulesSourceFiles } from "./rules-source.ts";
import { siteFiles } from "./sites.ts";
import { traceFiles } from "./traces/index.ts";

/** Of 1.11 and 1.12. Without it Forge treats the resources as older ones, and looks for `en_US.lang`. */
const PACK_FORMAT = 3;

function readme({ balance, changedEntries }: Design): PackFile {
  const changes = [
    ...describeChanges(balance).map(({ key, value }) => `${key}=${String(value)}`),
    ...changedEntries,
  ].map(code);
  return pageFile("README.md", {
    balance: changes.length === 0 ? "the default balance" : `the default balance, except ${changes.join(", ")}`,
  });
}

/** `packs` must have been built with `design`. */
export function portBundle(design: Design, packs: Packs): Pack {
  const { balance } = design;
  const shapes = shapesIn(packs.resource);
  const icon = packs.resource.get("pack_icon.png");
  const files = [
    readme(design),
    pageFile("bedrock-differences.md"),
    pageFile("resources.md"),
    ...balanceFiles(balance),
    configClassFile(balance),
    ...traceFiles(design),
    ...recipeFiles(design),
    ...designFiles(design),
    ...manualFiles(design),
    ...rulesSourceFiles(),
    registryFile(design),
    jsonFile(`${RESOURCES}/pack.mcmeta`, {
      pack: { pack_format: PACK_FORMAT, description: PACK_TEXT["pack.name"]?.[1] },
    }),
    ...(icon ? [[`${RESOURCES}/pack.png`, icon] as const] : []),
    ...langFiles(design),
    ...advancementFiles(),
    ...modelFiles(design, shapes),
    fogFile(packs.resource),
    ...referenceFiles(packs.resource),
    ...textureFiles(packs.resource),
    ...soundFiles(packs.resource),
    ...lootFiles(design, packs.behavior),
    ...siteFiles(packs.behavior, balance),
  ];
  files.push(packContentsPage(packs, new Map(files), shapes));
  const bundle: Pack = new Map();
  for (const [name, content] of files.sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (bundle.has(name)) throw new InputError(`${name}: two files of the port would have this name.`);
    bundle.set(name, content);
  }
  return bundle;
}
