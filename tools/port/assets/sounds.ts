import { z } from "zod";
import { jsonFile, type PackFile } from "../../build/files.ts";
import type { Pack } from "../../shared/packs.ts";
import { ASSETS, MOD_ID } from "../layout.ts";
import { readPackJson } from "../pack-json.ts";

const FOLDER = "sounds/energatives/";
const EVENT_PREFIX = "energatives.sound.";

const optional = z.number().optional();
const SOUND = z.preprocess(
  (sound) => (typeof sound === "string" ? { name: sound } : sound),
  z.object({
    name: z.string().startsWith(FOLDER),
    volume: optional,
    pitch: optional,
    weight: optional,
    stream: z.boolean().optional(),
  }),
);
const DEFINITIONS = z.object({
  sound_definitions: z.record(
    z.string(),
    z.object({ category: z.string().optional(), max_distance: z.number().nullish(), sounds: z.array(SOUND) }),
  ),
});

/** In 1.12.2 a sound's category and range are chosen where it is played, so they are data beside `sounds.json`. */
export function soundFiles(pack: Pack): PackFile[] {
  const definitions = readPackJson(pack, "sounds/sound_definitions.json", DEFINITIONS).sound_definitions;
  const [events, playback]: [Record<string, object>, Record<string, object>] = [{}, {}];
  for (const [id, { category, max_distance: range, sounds }] of Object.entries(definitions)) {
    const event = id.replace(EVENT_PREFIX, "");
    events[event] = { sounds: sounds.map((sound) => ({ ...sound, name: sound.name.replace(FOLDER, `${MOD_ID}:`) })) };
    playback[`${MOD_ID}:${event}`] = { category: category === "ui" ? "master" : category, range };
  }
  return [
    jsonFile(`${ASSETS}/sounds.json`, events),
    jsonFile("data/sounds.json", playback),
    ...[...pack]
      .filter(([file]) => file.startsWith(FOLDER) && file.endsWith(".ogg"))
      .map(([file, bytes]): PackFile => [file.replace(FOLDER, `${ASSETS}/sounds/`), bytes]),
  ];
}
