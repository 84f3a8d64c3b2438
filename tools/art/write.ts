import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { InputError } from "../shared/io/input-error.ts";
import { suggest } from "../shared/io/suggest.ts";
import type { Asset, AssetFile } from "./asset.ts";
import { ASSETS } from "./catalog.ts";

/** A name is an asset, such as `items/dosimeter`, or its whole group, such as `items`. */
function assetsNamed(name: string): Asset[] {
  const found = ASSETS.filter((asset) => asset.name === name || asset.name.startsWith(`${name}/`));
  if (found.length > 0) return found;
  const known = ASSETS.map((asset) => asset.name);
  throw new InputError(`There is no asset "${name}"; --list prints the names.${suggest(name, known)}`);
}

/** A file that exists may be an artist's, so it is redrawn only on request. */
export function filesToWrite(root: string, names: readonly string[], force: boolean): AssetFile[] {
  if (names.length > 0) return [...new Set(names.flatMap(assetsNamed))].flatMap((asset) => asset.files);
  return ASSETS.flatMap((asset) => asset.files).filter((file) => force || !existsSync(path.join(root, file.path)));
}

export async function writeAssetFile(root: string, file: AssetFile): Promise<void> {
  const bytes = await file.render();
  const target = path.join(root, file.path);
  await mkdir(path.dirname(target), { recursive: true });
  await writeFile(target, bytes);
}
