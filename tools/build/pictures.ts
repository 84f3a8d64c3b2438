/** Icons for screens, and a picture of each recipe. They follow the data, so a new recipe needs no art. */
import { createHash } from "node:crypto";
import { PNG } from "pngjs";
import { blocksOf } from "../../scripts/content/blocks/index.ts";
import { LIT_MATERIAL } from "../../scripts/content/blocks/models.ts";
import { tablesOf, type Tables } from "../../scripts/content/design.ts";
import { itemsOf } from "../../scripts/content/items.ts";
import { layerGrids, MULTIBLOCKS } from "../../scripts/content/multiblocks.ts";
import { GAUGE_STYLES, gaugeFrames, recipePictureName, type BuiltPictures } from "../../scripts/content/pictures.ts";
import { nameOf, textureKey, type Piece } from "../../scripts/content/piece.ts";
import { gridOf, type Grid } from "../../scripts/content/recipe.ts";
import { splitSuits } from "../../scripts/content/suits.ts";
import type { Stock } from "../../scripts/rules/production.ts";
import { recipesOf, toolsOf } from "../../scripts/rules/recipes.ts";
import { InputError, messageOf } from "../shared/io/input-error.ts";
import { lruCache } from "../shared/lru-cache.ts";
import type { Pack } from "../shared/packs.ts";
import type { PackFile } from "./files.ts";
import { drawGrid, drawRecipe, type RecipeSlot } from "./recipe-picture.ts";

/** A picture here is the icon of the vanilla item with the same name. */
export const STAND_IN_FOLDER = "textures/ui/energatives/vanilla";

type Materials = Partial<Record<string, { texture: string }>> | undefined;

/** A block with no icon of its own shows its texture. A model's sheet is no picture, so it shows the model's icon. */
function texturesOf({ id, icon, components }: Piece): string[] {
  const materials = components["minecraft:material_instances"] as Materials;
  const face = materials?.["*"]?.texture.replace(textureKey(""), "");
  const folder = materials?.[LIT_MATERIAL] ? "items" : "blocks";
  return [
    `textures/items/energatives/${icon ?? nameOf(id)}`,
    ...(face ? [`textures/${folder}/energatives/${face}`] : []),
  ];
}

function readImage(resources: Pack, path: string): PNG | undefined {
  const bytes = resources.get(`${path}.png`);
  try {
    return bytes && PNG.sync.read(Buffer.from(bytes));
  } catch (error) {
    throw new InputError(`resource_pack/${path}.png: not a readable PNG (${messageOf(error)})`);
  }
}

/** A button would squeeze all the frames of an animated texture into its square, so the first is cut out. */
function iconsIn(resources: Pack, tables: Tables): { icons: Record<string, string>; stills: PackFile[] } {
  const icons: Record<string, string> = {};
  const stills: PackFile[] = [];
  for (const piece of [...itemsOf(tables), ...blocksOf(tables)]) {
    const path = texturesOf(piece).find((texture) => resources.has(`${texture}.png`));
    if (path === undefined) continue;
    const image = path.startsWith("textures/blocks/") ? readImage(resources, path) : undefined;
    icons[piece.id] = path;
    if (!image || image.height <= image.width) continue;
    const still = new PNG({ width: image.width, height: image.width });
    image.data.copy(still.data);
    const stillPath = `textures/ui/energatives/stills/${nameOf(piece.id)}`;
    icons[piece.id] = stillPath;
    stills.push([`${stillPath}.png`, PNG.sync.write(still)]);
  }
  for (const file of resources.keys()) {
    const name = new RegExp(`^${STAND_IN_FOLDER}/(\\w+)\\.png$`).exec(file)?.[1];
    if (name) icons[`minecraft:${name}`] = `${STAND_IN_FOLDER}/${name}`;
  }
  return { icons, stills };
}

interface Pictures {
  readonly paths: BuiltPictures;
  readonly files: readonly PackFile[];
}

const drawn = lruCache<Pictures>();

/** Drawing is a third of a build, and builds that differ only in their numbers have the same pictures. */
export function buildPictures(resources: Pack, tables: Tables): Pictures {
  const hash = createHash("sha1").update(JSON.stringify(tablesOf(tables)));
  for (const [path, bytes] of resources) hash.update(path).update(bytes);
  return drawn(hash.digest("hex"), () => drawPictures(resources, tables));
}

function drawPictures(resources: Pack, tables: Tables): Pictures {
  const { icons, stills } = iconsIn(resources, tables);
  const withStills = new Map([...resources, ...stills]);
  const images = new Map<string, PNG | undefined>();
  const slotOf = (id: string, count = 1, isTool = false): RecipeSlot => {
    const path = icons[id];
    if (path !== undefined && !images.has(id)) images.set(id, readImage(withStills, path));
    return { icon: images.get(id), count, isTool };
  };
  const slotsOf = (stock: Stock, isTool = false): RecipeSlot[] => {
    const { suits, rest } = splitSuits(stock);
    const entries = [...suits.map(({ chestplate, count }) => [chestplate, count] as const), ...Object.entries(rest)];
    return entries.map(([id, count]) => slotOf(id, count, isTool));
  };
  const gridFiles: PackFile[] = [];
  const addGrid = (name: string, grid: Grid, result?: RecipeSlot): string => {
    const path = `textures/ui/energatives/grids/${name}`;
    const rows = grid.map((row) => row.map((id) => (id === undefined ? undefined : slotOf(id))));
    gridFiles.push([`${path}.png`, drawGrid(rows, result)]);
    return path;
  };
  const crafting = tables.recipes.map((recipe, index) =>
    addGrid(String(index), gridOf(recipe), slotOf(recipe.result, recipe.count)),
  );
  const layers = [...MULTIBLOCKS].map(
    ([id, layout]) => [id, layerGrids(layout).map((grid, layer) => addGrid(`${nameOf(id)}_${layer}`, grid))] as const,
  );
  const pictures = Object.entries(tables.processes).flatMap(([type, processes = []]) =>
    recipesOf(processes).map((recipe) => {
      const name = recipePictureName(type, recipe);
      const inputs = [...slotsOf(recipe.takes), ...slotsOf(toolsOf(recipe), true)];
      const png = drawRecipe(inputs, recipe.steps.length, slotsOf(recipe.gives));
      return { name, path: `textures/ui/energatives/recipes/${name}`, png };
    }),
  );
  return {
    paths: {
      icons,
      crafting,
      layers: Object.fromEntries(layers),
      recipes: Object.fromEntries(pictures.map(({ name, path }) => [name, path])),
      gauges: Object.fromEntries(GAUGE_STYLES.map((style) => [style, gaugeFrames(style)])),
    },
    files: [...stills, ...gridFiles, ...pictures.map(({ path, png }): PackFile => [`${path}.png`, png])],
  };
}
