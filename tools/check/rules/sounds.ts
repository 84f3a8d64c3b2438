import { finding, unknownAmong, type Findings } from "../finding.ts";
import { componentsNamed } from "../index/definitions.ts";
import { mentionsIn, type JsonNode } from "../index/json-node.ts";
import { RP, type PackIndex } from "../index/pack-index.ts";
import { firstArguments } from "../index/script.ts";

export const SOUND_PREFIX = "energatives.sound.";

/** The game plays Vorbis from an Ogg file, and not Opus. */
const FORMATS = [
  { ending: ".ogg", label: "Ogg Vorbis", header: /^OggS.{24}.vorbis/s },
  { ending: ".wav", label: "WAV", header: /^RIFF.{4}WAVE/s },
];

function* checkFiles({ vanilla, files, soundDefinitions }: PackIndex): Findings {
  const ours: string[] = [];
  for (const [file, bytes] of files) {
    const format = FORMATS.find(({ ending }) => file.startsWith(RP) && file.endsWith(ending));
    if (!format) continue;
    ours.push(file.slice(RP.length, -format.ending.length));
    if (!format.header.test(Buffer.from(bytes.subarray(0, 40)).toString("latin1"))) {
      yield finding("sound-file", { file }, `Not ${format.label} audio.`);
    }
  }
  const uses = soundDefinitions.flatMap((sound) => sound.get("sounds").children).map((entry) => entry.textOr("name"));
  yield* unknownAmong(vanilla.resources("sound-file", ".ogg or .wav file", "soundFiles", ours), mentionsIn(uses));
}

/** An event is a sound's name, or an object that holds one. An empty name silences it. */
function eventSounds(root: JsonNode): JsonNode[] {
  const events = root.findAll("events", "sounds").flatMap(({ children }) => children);
  return [...events, ...root.findAll("sound")].filter(({ text }) => text !== "");
}

export function* checkSounds(index: PackIndex): Findings {
  const { vanilla, json, scripts, literals, soundDefinitions } = index;
  const events = json(`${RP}sounds.json`);
  yield* unknownAmong(
    vanilla.resources(
      "sound-id",
      "sound",
      "sounds",
      soundDefinitions.map(({ key }) => key),
    ),
    [
      ...literals.filter(({ name }) => name.startsWith(SOUND_PREFIX) && name !== SOUND_PREFIX),
      ...firstArguments(scripts, "playSound", "stopSound", "playMusic", "queueMusic"),
      ...mentionsIn(eventSounds(events)),
    ],
  );

  const sets = events.get("block_sounds").children.map(({ key }) => key);
  const users = [...json(`${RP}blocks.json`).children, ...componentsNamed(index.blocks, "sound")];
  yield* unknownAmong(
    vanilla.resources("sound-id", "set of block sounds", "blockSounds", sets),
    mentionsIn(users.map((user) => user.get("sound"))),
  );
  yield* checkFiles(index);
}
