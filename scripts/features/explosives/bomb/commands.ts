import { blockPosition, CommandError, CONSOLE, enumeration, optional } from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import { say } from "../../../platform/messages.ts";
import { placeAt } from "../../../platform/store.ts";
import { DEVICE_KINDS } from "../../../rules/devices.ts";
import { cellKey } from "../../../rules/geometry.ts";
import { deviceIn, type SiteServices } from "../../sites/index.ts";
import { ROLLS, type Mining } from "./mining.ts";

const ROLL_REPLIES = {
  success: "energatives.command.roll.success",
  failure: "energatives.command.roll.failure",
  random: "energatives.command.roll.random",
} as const;

export const DETONATE_COMMAND = command({
  name: "energatives:detonate",
  about: ["Взорвать БЭС без задержки", "Set off a BES blast with no fuse"],
  parameters: [blockPosition("pos"), optional(enumeration("energatives:device_kind", DEVICE_KINDS))],
  run({ fuses, sites }: SiteServices, [pos, kind], { dimension, player }) {
    const place = placeAt(dimension.id, pos);
    if (sites.isInert(place)) throw new CommandError(say("energatives.command.inert"));
    const block = dimension.blockAt(pos);
    fuses.light(place, 0, { charge: kind ?? (block && deviceIn(block)?.kind) ?? "sound", by: player?.name ?? CONSOLE });
    return [say("energatives.command.detonate.done", cellKey(pos))];
  },
});

export const ROLL_COMMAND = command({
  name: "energatives:roll",
  about: ["Задать исход следующей добычи БЭС", "Force the next roll for mining a BES"],
  parameters: [enumeration("energatives:roll_outcome", ROLLS)],
  run({ mining }: { mining: Mining }, [outcome]) {
    mining.nextRoll.set(outcome);
    return [say(ROLL_REPLIES[outcome])];
  },
});
