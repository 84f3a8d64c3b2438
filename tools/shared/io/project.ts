import path from "node:path";

/** Where the sources are, whether this is a clone or an installed package. */
export const PROJECT_ROOT = path.resolve(import.meta.dirname, "../../..");

export function projectPath(...parts: string[]): string {
  return path.join(PROJECT_ROOT, ...parts);
}
