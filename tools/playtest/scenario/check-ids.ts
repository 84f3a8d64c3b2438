import { MinecraftBlockTypes, MinecraftItemTypes } from "@minecraft/vanilla-data";
import { UNLISTED_BLOCKS } from "../../engine/content/unlisted-blocks.ts";
import { packContent } from "../../engine/host/pack-content.ts";
import { InputError } from "../../shared/io/input-error.ts";
import { suggest } from "../../shared/io/suggest.ts";
import type { Packs } from "../../shared/packs.ts";
import type { Instruction, Scenario } from "./scenario.ts";
import { commonFields, stepName } from "./survey.ts";

const COUNTED = ["inventory", "blocks", "containers", "droppedItems"] as const;

function idsIn(instruction: Instruction): (readonly [key: string, id: string | undefined])[] {
  if (!("expect" in instruction))
    return (["item", "block"] as const).map((key) => [key, commonFields(instruction)[key]]);
  return COUNTED.flatMap((key) => Object.keys(instruction.expect[key] ?? {}).map((id) => [key, id] as const));
}

function nameOf(id: string): string {
  return id.slice(id.indexOf(":") + 1);
}

/** Compares names without the namespace, which is often forgotten and would make any two ids look similar. */
function hint(id: string, known: readonly string[]): string {
  return suggest(nameOf(id), known.map(nameOf)).replace(
    /"(.*)"/,
    (_, nearest: string) => `"${known.find((candidate) => nameOf(candidate) === nearest) ?? nearest}"`,
  );
}

/**
 * Checks ids before play. The engine would refuse them late, and would never notice a typo in an id expected to be
 * absent.
 */
export function checkIds({ file, steps }: Scenario, packs: Packs): void {
  const { blocks, items } = packContent(packs, "ru_RU", []);
  const known = new Set<string>([
    ...[...blocks, ...items].map(({ description }) => description.identifier),
    ...Object.values(MinecraftItemTypes),
    ...Object.values(MinecraftBlockTypes),
    ...UNLISTED_BLOCKS,
  ]);
  for (const { line, instruction } of steps) {
    for (const [key, id] of idsIn(instruction)) {
      if (id === undefined || known.has(id)) continue;
      const place = `${file}:${line}: ${stepName(instruction)}.${key}`;
      throw new InputError(`${place}: no item or block is called "${id}".${hint(id, [...known])}`);
    }
  }
}
