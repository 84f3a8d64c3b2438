import { runCommand } from "../commands/run.ts";
import { reload, restart } from "../lifecycle.ts";
import type { Action, Actions } from "../protocol.ts";
import { refuse, unknown } from "../runtime/errors.ts";
import { setGameRule } from "../world/game-rules.ts";
import { attack } from "./attacking.ts";
import { clear, drop, equip, give, pickup, wield } from "./inventory.ts";
import { build, place } from "./building.ts";
import { dispense, put, stash, take } from "./containers.ts";
import { craft } from "./crafting.ts";
import { mine, quarry } from "./mining.ts";
import { effect, form, hurt, join, leave, mode, respawn, spawn, tag } from "./entities.ts";
import { onlinePlayer } from "./resolve.ts";
import { explode, fill, flood, generate, power, push, setblock } from "./terrain.ts";
import { drink, lag, move, wait, type Steps } from "./time.ts";
import { use } from "./using.ts";

function instant<Fields>(change: (fields: Fields) => void): (fields: Fields) => Steps {
  return function* (fields) {
    change(fields);
    yield;
  };
}

const HANDLERS: { [Name in keyof Actions]: (fields: Actions[Name]) => Steps } = {
  wait,
  move,
  drink,
  mine,
  quarry,
  build,
  use,
  join: instant(join),
  leave: instant(leave),
  respawn: instant(respawn),
  spawn: instant(spawn),
  hurt: instant(hurt),
  attack: instant(attack),
  mode: instant(mode),
  tag: instant(tag),
  effect: instant(effect),
  form: instant(form),
  give: instant(give),
  equip: instant(equip),
  wield: instant(wield),
  craft: instant(craft),
  clear: instant(clear),
  drop: instant(drop),
  pickup: instant(pickup),
  put: instant(put),
  take: instant(take),
  stash: instant(stash),
  dispense: instant(dispense),
  place: instant(place),
  setblock: instant(setblock),
  fill: instant(fill),
  push: instant(push),
  flood: instant(flood),
  explode: instant(explode),
  generate: instant(generate),
  power: instant(power),
  lag: instant(lag),
  restart: instant(restart),
  reload: instant(reload),
  gamerule: instant(({ name, value }) => setGameRule(name, value)),
  run: instant((run) => (typeof run === "string" ? runCommand(run) : runCommand(run.command, onlinePlayer(run.who)))),
};

export function perform(action: Action): Steps {
  const [[name, fields] = ["", undefined], ...others] = Object.entries(action);
  if (others.length > 0) refuse("A step names one action.");
  if (!Object.hasOwn(HANDLERS, name)) refuse(unknown("step", name, Object.keys(HANDLERS)));
  return HANDLERS[name as keyof Actions](fields as never);
}
