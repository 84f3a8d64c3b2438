import type { Packs } from "../shared/packs.ts";
import { finding, type Finding, type Findings, type Rule } from "./finding.ts";
import { BP, indexPacks, type PackIndex } from "./index/pack-index.ts";
import { checkAttachables } from "./rules/attachables.ts";
import { checkBlockRendering } from "./rules/block-rendering.ts";
import { checkComponents } from "./rules/components.ts";
import { checkBlockHooks, checkCustomComponents } from "./rules/custom-components.ts";
import { checkFeatures } from "./rules/features.ts";
import { checkDuplicates, checkFormatVersions, checkShapes } from "./rules/files.ts";
import { checkGlyphs } from "./rules/glyphs.ts";
import { checkIds } from "./rules/ids.ts";
import { checkLoot } from "./rules/loot.ts";
import { checkManifests } from "./rules/manifests.ts";
import { checkModels } from "./rules/models.ts";
import { checkMojangSchemas } from "./rules/mojang-schemas.ts";
import { checkMolang } from "./rules/molang.ts";
import { checkParticles } from "./rules/particles.ts";
import { checkRecipes } from "./rules/recipes.ts";
import { checkScriptCalls, checkScriptIds } from "./rules/script-ids.ts";
import { checkScriptPlatform } from "./rules/script-platform.ts";
import { checkSiteWorth } from "./rules/site-worth.ts";
import { checkSites } from "./rules/sites.ts";
import { checkSounds } from "./rules/sounds.ts";
import { checkStateLimits } from "./rules/states.ts";
import { checkStructures } from "./rules/structures.ts";
import { checkTextures } from "./rules/textures.ts";
import { checkTranslations } from "./rules/translations.ts";
import { checkWorldgen } from "./rules/worldgen.ts";
import { startScript, type Startup } from "./startup.ts";
import { readSamples } from "./vanilla/samples.ts";
import { loadVanilla } from "./vanilla/vanilla.ts";

const STATIC_CHECKS: readonly ((index: PackIndex) => Findings)[] = [
  checkShapes,
  checkFormatVersions,
  checkDuplicates,
  checkManifests,
  checkComponents,
  checkBlockHooks,
  checkStateLimits,
  checkModels,
  checkBlockRendering,
  checkAttachables,
  checkTextures,
  checkGlyphs,
  checkIds,
  checkRecipes,
  checkLoot,
  checkFeatures,
  checkStructures,
  checkSites,
  checkSiteWorth,
  checkWorldgen,
  checkMolang,
  checkSounds,
  checkParticles,
  checkTranslations,
  checkScriptPlatform,
  checkScriptCalls,
];

/** After one of these findings the script is not started, since the engine would only repeat it less clearly. */
const STOPS_STARTUP: readonly Rule[] = ["json", "script-entry", "script-syntax", "script-import"];

/** An engine problem has no file or line, so it counts as a repeat when it names the subject of a finding. */
function startupFindings(index: PackIndex, { problems }: Startup, earlier: readonly Finding[]): Finding[] {
  const names = earlier.flatMap(({ name }) => name ?? []);
  const isKnown = (problem: string): boolean =>
    problem.match(/[@\w](?:[\w:./-]*\w)?/g)?.some((word) => names.includes(word)) ?? false;
  const file = index.scripts[0]?.file ?? `${BP}manifest.json`;
  return problems.filter((problem) => !isKnown(problem)).map((problem) => finding("script-startup", { file }, problem));
}

/** Rules overlap on purpose, and the more exact one comes first: a later one that repeats it is dropped. */
function withoutRepeats(findings: readonly Finding[]): Finding[] {
  const seen = new Set<string>();
  const places = new Set<string>();
  return findings.filter(({ rule, file, line, message, name }) => {
    const place = `${file}:${String(line)}`;
    const key = `${place} ${line === undefined ? message : (name ?? message)}`;
    const isRepeat = seen.has(key) || (rule === "mojang-schema" && places.has(place));
    seen.add(key);
    if (rule !== "mojang-schema") places.add(place);
    return !isRepeat;
  });
}

export async function checkPacks(packs: Packs, options: { readonly samples?: string } = {}): Promise<Finding[]> {
  const samples = options.samples === undefined ? undefined : readSamples(options.samples);
  const index = indexPacks(packs, loadVanilla(samples));
  const findings = [...index.problems, ...STATIC_CHECKS.flatMap((check) => [...check(index)])];

  const canStart = index.scripts.length > 0 && !findings.some(({ rule }) => STOPS_STARTUP.includes(rule));
  const startup = canStart ? await startScript(packs) : { problems: [] };
  if (startup.registry) findings.push(...checkCustomComponents(index, startup.registry));
  const failures = startupFindings(index, startup, findings);
  // A script that failed may have stopped before it registered its commands.
  findings.push(...failures, ...checkScriptIds(index, failures.length === 0 ? startup.registry : undefined));
  if (samples) findings.push(...(await checkMojangSchemas(index, samples.folder)));

  // A broken JSON file still supplies its ids, but other findings about it would be unreliable.
  const broken = new Set(findings.filter(({ rule }) => rule === "json").map(({ file }) => file));
  return withoutRepeats(findings.filter(({ rule, file }) => rule === "json" || !broken.has(file))).sort(
    (a, b) => a.file.localeCompare(b.file, "en") || (a.line ?? 0) - (b.line ?? 0),
  );
}
