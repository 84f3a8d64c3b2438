import { z } from "zod";
import api from "../../engine/generated/api.json" with { type: "json" };
import type { Actions } from "../../engine/protocol.ts";
import { Literal } from "./document.ts";
import { bareId, cell, flag, formValues, id, number, oneOf, onlyTrue, point, states } from "./fields.ts";
import { anyNumber, text, triple, whole } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { either, list, mapping, mustBe, table } from "./shapes.ts";

const who = text;
const mode = oneOf(["survival", "creative", "adventure", "spectator"]);
const SLOTS = ["hand", "offhand", "head", "chest", "legs", "feet"] as const;
const slot = oneOf([...SLOTS, "cursor"]);
const cause = oneOf(Object.values(api["@minecraft/server"].enums.EntityDamageCause));
const level = whole(1, 255);
const seconds = number(0, LIMITS.gameSeconds);
const speed = number(0.01, 1000);
const radius = number(0, 64);
const rotation = anyNumber.pipe(z.literal([0, 90, 180, 270], mustBe("0, 90, 180 or 270")));
const offset = triple(whole(-1, 1), whole(-1, 1));
const command = text.transform((line) => line.trim().replace(/^\//, ""));
const ruleValue = either<boolean | number>((input) =>
  /^\d/.test(input instanceof Literal ? input.text : String(input)) ? whole(0, 2 ** 31 - 1) : flag,
);

const plainStack = { item: id, count: whole(1, LIMITS.count).optional(), enchant: table(bareId, level).optional() };
/** Two levels reach a bundle in a shulker box. */
const innerStack = mapping({ ...plainStack, contents: list(mapping(plainStack)).optional() });
const stack = { ...plainStack, contents: list(innerStack).optional() };
const block = { block: id, states: states.optional() };
const playerCommand = mapping({ who, command });

/** One line for each action of the engine. A missing action or a mistyped field does not compile. */
export const ACTIONS = {
  join: mapping({ who, at: point.optional(), mode: mode.optional(), op: flag.optional() }),
  leave: mapping({ who }),
  respawn: mapping({ who, at: point.optional() }),
  spawn: mapping({ who, type: id, at: point }),
  give: mapping({ who, ...stack }),
  equip: mapping({ who, slot, ...stack }),
  wield: mapping({ who, slot: oneOf(SLOTS), item: id }),
  craft: mapping({ who, item: id, count: plainStack.count, supplied: flag.optional() }),
  build: mapping({ who, from: cell, to: cell, item: id }),
  quarry: mapping({ who, from: cell, to: cell, block: id }),
  clear: mapping({ who, item: id.optional() }),
  drop: mapping({ who, item: id }),
  drink: mapping({ who }),
  move: mapping({ who, to: point, speed: speed.optional(), dimension: bareId.optional() }),
  setblock: mapping({ at: cell, ...block }),
  fill: mapping({ from: cell, to: cell, ...block }),
  put: mapping({ at: cell, ...stack, opened: flag.default(true) }),
  form: mapping({ who, press: text.optional(), set: formValues.optional(), close: flag.optional() }),
  place: mapping({ who, at: cell, item: id }),
  mine: mapping({ who, at: cell, seconds: seconds.optional(), with: list(who).optional(), theirs: cell.optional() }),
  use: mapping({ who, at: cell.optional(), sneaking: flag.optional(), emptyHand: flag.optional() }),
  attack: mapping({ who, target: who }),
  hurt: mapping({ who, amount: number(0, 1_000_000), cause: cause.optional() }),
  gamerule: mapping({ name: text, value: ruleValue }),
  run: either<Actions["run"]>((input) => (input instanceof Map ? playerCommand : command)),
  wait: seconds,
  restart: onlyTrue,
  reload: onlyTrue,
  mode: mapping({ who, mode }),
  tag: mapping({ who, tag: text }),
  effect: mapping({ who, effect: bareId.optional(), level: level.optional(), seconds: seconds.optional() }),
  pickup: mapping({ who, radius: radius.optional() }),
  take: mapping({ who, at: cell, item: id }),
  stash: mapping({ who, at: cell, item: id, count: plainStack.count }),
  dispense: mapping({ at: cell }),
  push: mapping({ at: cell, by: offset }),
  flood: mapping({ at: cell }),
  explode: mapping({ at: cell, radius, hurts: flag.optional() }),
  generate: mapping({ structure: text, at: cell, rotation: rotation.optional() }),
  power: mapping({ at: cell, level: whole(0, 15) }),
  lag: mapping({ ms: number(0, 10_000) }),
} satisfies { [Name in keyof Actions]: z.ZodType<Actions[Name]> };
