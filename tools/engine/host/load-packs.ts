import type { PackContent } from "../setup.ts";
import type { Packs } from "../../shared/packs.ts";
import { packContent } from "./pack-content.ts";
import { packScript } from "./pack-script.ts";

export interface LoadedPacks {
  readonly content: PackContent;
  /** Absent when the game would refuse it. */
  readonly script: string | undefined;
  readonly problems: string[];
}

const loaded = new WeakMap<Packs, Map<string, LoadedPacks>>();

/** Cached for each `Packs` object and language, so do not change packs after opening a game with them. */
export function loadPacks(packs: Packs, language: string): LoadedPacks {
  const byLanguage = loaded.get(packs) ?? new Map<string, LoadedPacks>();
  loaded.set(packs, byLanguage);
  let found = byLanguage.get(language);
  if (!found) {
    const problems: string[] = [];
    const script = packScript(packs.behavior, problems);
    byLanguage.set(language, (found = { script, content: packContent(packs, language, problems), problems }));
  }
  return found;
}
