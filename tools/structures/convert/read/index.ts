import path from "node:path";
import { InputError } from "../../../shared/io/input-error.ts";
import { readMcstructure, type Structure } from "../../../shared/structures/mcstructure.ts";
import { readBinaryFile } from "../../../shared/structures/read-file.ts";
import type { Build } from "../build.ts";
import { fieldsOf } from "../contents/plain.ts";
import type { WorldIds } from "../world-ids.ts";
import { parseJavaFile } from "./java-file.ts";
import { readLitematic } from "./litematic.ts";
import { readSchematic } from "./schematic.ts";
import { readSponge } from "./sponge.ts";
import { readTemplate } from "./template.ts";

const JAVA_EXTENSIONS = [".schem", ".litematic", ".schematic", ".nbt"];

/** A Bedrock file stays as it is until it must be translated. */
type Source = { readonly format: string } & ({ readonly structure: Structure } | { readonly build: Build });

export const extensionOf = (file: string): string => path.extname(file).toLowerCase();

/** Java's formats are told apart by what they hold, since WorldEdit saves more than one as `.schematic`. */
export function readJava(bytes: Uint8Array, world?: WorldIds): { readonly format: string; readonly build: Build } {
  const file = parseJavaFile(bytes);
  const root = file.Schematic ? fieldsOf(file.Schematic) : file;
  if (root.Regions) return { format: "Litematica", build: readLitematic(root) };
  if ("Materials" in root || Array.isArray(root.Blocks))
    return { format: "legacy schematic", build: readSchematic(root, world) };
  if (root.Version !== undefined) return { format: "Sponge schematic", build: readSponge(root) };
  if (root.blocks) return { format: "Java structure", build: readTemplate(root) };
  throw new InputError("it is NBT, but holds no structure in a known format");
}

export function readSource(file: string, world?: WorldIds): Source {
  const extension = extensionOf(file);
  return readBinaryFile(file, (bytes) => {
    if (JAVA_EXTENSIONS.includes(extension)) return readJava(bytes, world);
    if (extension !== ".mcstructure") {
      throw new InputError(`the name must end in one of .mcstructure, ${JAVA_EXTENSIONS.join(", ")}`);
    }
    const structure = readMcstructure(bytes);
    return { format: `format ${structure.formatVersion}`, structure };
  });
}
