/** What a running server can take of a new build. */
import { PACK_FOLDERS, type Pack, type Packs } from "../shared/packs.ts";

export interface ReloadPlan {
  /** The running packs with the new script. Absent if it is the same, or if it has to wait. */
  readonly packs?: Packs;
  /** The changed files that the server reads only when it starts. */
  readonly needRestart: readonly string[];
}

/** All that `reload` reads again. */
const RELOADED = /^(?:scripts|functions)\//;
/** The script uses nothing in these. A new script may well need a new block, item or structure. */
const UNUSED_BY_SCRIPT = /^(?:worldgen|recipes|texts)\//;

function changedFiles(before: Pack, after: Pack): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((name) => {
    const [old, now] = [before.get(name), after.get(name)];
    return !old || !now || Buffer.compare(old, now) !== 0;
  });
}

export function planReload(running: Packs, built: Packs): ReloadPlan {
  const changed = changedFiles(running.behavior, built.behavior);
  const definitions = changed.filter((name) => !RELOADED.test(name));
  const needRestart = [
    ...definitions.map((name) => `${PACK_FOLDERS.behavior}/${name}`),
    ...changedFiles(running.resource, built.resource).map((name) => `${PACK_FOLDERS.resource}/${name}`),
  ];
  const canReload = changed.length > definitions.length && definitions.every((name) => UNUSED_BY_SCRIPT.test(name));
  if (!canReload) return { needRestart };
  const behavior = new Map([
    ...[...running.behavior].filter(([name]) => !RELOADED.test(name)),
    ...[...built.behavior].filter(([name]) => RELOADED.test(name)),
  ]);
  return { packs: { behavior, resource: running.resource }, needRestart };
}
