import type * as mc from "@minecraft/server";
import { gameError } from "../runtime/errors.ts";
import type { PlayerState } from "../world/entities.ts";
import { pushFog, removeFog } from "../world/fog.ts";
import { text } from "./arguments.ts";
import type { EntityRef } from "./entity-ref.ts";
import { record } from "./guard.ts";

function fail(reason: string): never {
  throw gameError("FogSettingsError", reason);
}

export function fogSettingsOf(link: EntityRef<PlayerState>): mc.FogSettings {
  return record("FogSettings", {
    getStack: () => link.entity.fog.map(({ id }) => id),
    push: (id, tag = "untagged") => pushFog(link.entity, text(id, "A fog id"), text(tag, "A fog's tag"), fail),
    remove: (tag) => removeFog(link.entity, tag === undefined ? tag : text(tag, "A fog's tag")),
  });
}
