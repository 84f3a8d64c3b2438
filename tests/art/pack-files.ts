import { readdirSync, readFileSync } from "node:fs";
import { readImage } from "../../tools/art/previews/files.ts";
import { PROJECT_ROOT, projectPath } from "../../tools/shared/io/project.ts";

export const image = (file: string) => readImage(PROJECT_ROOT, `resource_pack/${file}`);
export const bytes = (file: string) => readFileSync(projectPath("resource_pack", file));
export const json = (file: string) => JSON.parse(bytes(file).toString());
export const list = (folder: string) => readdirSync(projectPath("resource_pack", folder));

export function pixels(canvas) {
  const found = [];
  canvas.forEach((color, x, y) => found.push({ color, x, y }));
  return found;
}
