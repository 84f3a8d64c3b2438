import { qualify } from "../content/ids.ts";
import { refuse } from "../runtime/errors.ts";
import { entities, onlinePlayers, type EntityState, type PlayerState } from "../world/entities.ts";
import { distanceSquared, ZERO } from "../world/geometry.ts";

const FILTERS: Record<string, (entity: EntityState, value: string) => boolean> = {
  type: (entity, value) => entity.typeId === qualify(value),
  name: (entity, value) => entity.nameTag === value,
  tag: (entity, value) => entity.tags.has(value),
};

function candidates(kind: string | undefined, sender: PlayerState | undefined): EntityState[] {
  if (kind === "a") return [...onlinePlayers];
  if (kind === "s") return sender ? [sender] : [];
  if (kind === "e") return [...entities.values()].filter((entity) => entity.presence && entity.alive);
  if (kind !== "p") refuse("Syntax error: the selectors are @a, @e, @p and @s.");
  const distance = (entity: EntityState): number => distanceSquared(entity.position, sender?.position ?? ZERO);
  return [...onlinePlayers].filter((player) => player.alive).sort((a, b) => distance(a) - distance(b));
}

/** A selector or a player's name. Either may match nobody. */
export function select(target: string, sender: PlayerState | undefined): EntityState[] {
  if (!target.startsWith("@"))
    return [...onlinePlayers].filter(({ who }) => who.toLowerCase() === target.toLowerCase());
  const [, kind, filters = ""] = /^@(\w)(?:\[(.*)\])?$/.exec(target) ?? [];
  let found = candidates(kind, sender);
  for (const filter of filters.split(",").filter(Boolean)) {
    const [, key = "", not, value = ""] = /^\s*(\w+)\s*=\s*(!?)"?(.*?)"?\s*$/.exec(filter) ?? [];
    const test = FILTERS[key] ?? refuse(`Syntax error: unexpected "${filter}"; expected type, name or tag.`);
    found = found.filter((entity) => test(entity, value) === !not);
  }
  return kind === "p" ? found.slice(0, 1) : found;
}
