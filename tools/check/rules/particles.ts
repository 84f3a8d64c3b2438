import { unknownAmong, type Findings } from "../finding.ts";
import { idsOf } from "../index/definitions.ts";
import { mentionsIn } from "../index/json-node.ts";
import type { PackIndex } from "../index/pack-index.ts";
import { firstArguments } from "../index/script.ts";

export function checkParticles({ vanilla, particles, scripts }: PackIndex): Findings {
  return unknownAmong(vanilla.resources("particle-id", "particle", "particles", idsOf(particles)), [
    ...firstArguments(scripts, "spawnParticle"),
    ...mentionsIn(particles.flatMap(({ body }) => body.get("events").findAll("effect"))),
  ]);
}
