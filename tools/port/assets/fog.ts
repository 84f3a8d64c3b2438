/** 1.12.2 sets fog from code, so the pack's fogs become figures. */
import { z } from "zod";
import { FOGS } from "../../../scripts/content/media.ts";
import { jsonFile, type PackFile } from "../../build/files.ts";
import type { Pack } from "../../shared/packs.ts";
import { readPackJson } from "../pack-json.ts";

const FOG = z.object({
  "minecraft:fog_settings": z.object({
    description: z.object({ identifier: z.string() }),
    distance: z
      .object({ air: z.object({ fog_start: z.number(), fog_end: z.number(), fog_color: z.unknown() }).optional() })
      .optional(),
  }),
});

export function fogFile(pack: Pack): PackFile {
  const fogs = [...pack.keys()]
    .filter((file) => /^fogs\/.*\.json$/.test(file))
    .map((file) => {
      const { description, distance } = readPackJson(pack, file, FOG)["minecraft:fog_settings"];
      const air = distance?.air;
      return [description.identifier, { start: air?.fog_start, end: air?.fog_end, color: air?.fog_color }] as const;
    });
  return jsonFile("data/fog.json", { steps_by_class: FOGS, fogs: Object.fromEntries(fogs) });
}
