/** Forge gives each mod's block a number when it first joins a world, and records it in that world's `level.dat`. */
import { statSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { InputError } from "../../shared/io/input-error.ts";
import { readBinaryFile } from "../../shared/structures/read-file.ts";
import { fieldsOf } from "./contents/plain.ts";
import { laidOutAs, parseJavaFile } from "./read/java-file.ts";

export type WorldIds = ReadonlyMap<string, number>;

/** A `.schematic` has twelve bits for an id. */
const MAX_ID = 4095;
const REGISTRY = z.object({ ids: z.array(z.object({ K: z.string(), V: z.int() })) });

/** Takes the file or its folder. */
export function readWorldIds(world: string): WorldIds {
  const file = statSync(world, { throwIfNoEntry: false })?.isDirectory() ? path.join(world, "level.dat") : world;
  return readBinaryFile(file, (bytes) => {
    const registry = fieldsOf(fieldsOf(parseJavaFile(bytes).FML).Registries)["minecraft:blocks"];
    if (!registry)
      throw new InputError("it has no Forge block registry: open and save the world in Forge 1.12.2 first");
    const { ids } = laidOutAs("Forge's block registry", REGISTRY, registry);
    return new Map(ids.filter(({ V: id }) => id >= 0 && id <= MAX_ID).map(({ K: name, V: id }) => [name, id]));
  });
}
