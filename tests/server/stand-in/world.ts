/** The headless engine on the packs that are deployed in the world, with the world saved in its folder. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { openGame } from "../../../tools/engine/host/game.ts";
import { readFolder } from "../../../tools/shared/packs.ts";
import { listedPack, print, printContent, properties, readJson, variant, worldFolder } from "./console.ts";

const SAVE = path.join(worldFolder, "db", "save.json");
/** The corners of the sites in an ordinary world. */
const SITES = { bunker: [-208, 16, 96], mine_zero: [1600, -62, -816], meteorite: [320, 58, 48] };

export async function openWorld() {
  const [behavior, resource] = [listedPack("behavior"), listedPack("resource")];
  let packs = { behavior: readFolder(behavior), resource: readFolder(resource) };
  const isNew = !existsSync(SAVE) || variant.losesSaves;
  const open = (save) => openGame({ packs, save, language: "en_US", switches: variant.switches });
  let game = await open(isNew ? undefined : readJson(SAVE));
  let problems = 0;

  const generates = (name) =>
    properties["level-type"] !== "FLAT" &&
    packs.behavior.has(`worldgen/structure_sets/${name}.json`) &&
    variant.missingSite !== name;
  if (isNew && generates("bunker") && !variant.isBunkerEmpty) {
    game.act({ generate: { structure: "energatives:bunker", at: SITES.bunker, rotation: 90 } });
  }

  function flush() {
    for (const { text } of game.clearTranscript()) {
      if (text.startsWith("[Energatives] "))
        printContent(text.includes("] {") ? "INFO" : "WARN", `[Scripting] ${text}`);
      else print(text.startsWith("Unknown command") ? "ERROR" : "INFO", text);
    }
    const all = game.problems();
    for (const problem of all.slice(problems)) printContent("ERROR", `[Scripting] [Energatives] Error: ${problem}`);
    problems = all.length;
  }

  return {
    play(action) {
      game.act(action);
      flush();
    },
    locate(name) {
      if (!generates(name)) return print("ERROR", "No valid structure found within a reasonable distance");
      const [x, , z] = SITES[name];
      print(
        "INFO",
        `The nearest energatives:${name} is at block ${x}, (y?), ${z} (${Math.round(Math.hypot(x, z))} blocks away)`,
      );
    },
    /** Only the script is read again. */
    async reload() {
      const script = ["scripts/main.js", readFileSync(path.join(behavior, "scripts/main.js"))];
      packs = { ...packs, behavior: new Map([...packs.behavior, script]) };
      const save = game.save();
      game.close();
      [game, problems] = [await open(save), 0];
      print("INFO", "Function and script files have been reloaded.");
    },
    save() {
      mkdirSync(path.dirname(SAVE), { recursive: true });
      writeFileSync(SAVE, JSON.stringify(game.save()));
    },
  };
}
