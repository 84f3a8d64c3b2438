/** The few vanilla commands that a scenario would type. Each reads all its words, then returns its change. */
import { giveOrDrop } from "../actions/inventory.ts";
import { count, createItem, itemId, vectorOf } from "../actions/resolve.ts";
import { fill } from "../actions/terrain.ts";
import { EFFECT_IDS } from "../content/ids.ts";
import { reload } from "../lifecycle.ts";
import type { Mode, Position } from "../protocol.ts";
import { TICKS_PER_SECOND } from "../runtime/clock.ts";
import { refuse } from "../runtime/errors.ts";
import { PlayerState, type EntityState } from "../world/entities.ts";
import { addEffect, clearEffects, MAX_AMPLIFIER, MAX_EFFECT_TICKS, removeEffect } from "../world/effects.ts";
import { pushFog, removeFog } from "../world/fog.ts";
import { setGameRule } from "../world/game-rules.ts";
import { kill } from "../world/health.ts";
import { teleportEntity, setMode } from "../world/presence.ts";
import type { CommandReader } from "./command-reader.ts";

type Command = (reader: CommandReader) => () => void;

const MODES: Record<Mode, string[]> = {
  survival: ["s", "0"],
  creative: ["c", "1"],
  adventure: ["a", "2"],
  spectator: [],
};

function atLeastOne<Target>(found: Target[]): Target[] {
  return found.length > 0 ? found : refuse("No targets matched selector.");
}

function targets(reader: CommandReader, given = reader.left > 0): EntityState[] {
  return atLeastOne(given ? reader.targets() : reader.sender ? [reader.sender] : []);
}

function players(reader: CommandReader): PlayerState[] {
  return atLeastOne(targets(reader).filter((entity) => entity instanceof PlayerState));
}

function each<Target>(found: Target[], change: (target: Target) => unknown): () => void {
  return () => found.forEach((target) => change(target));
}

function effect(reader: CommandReader): () => void {
  const [found, name] = [targets(reader), reader.string()];
  if (name === "clear" && reader.left === 0) return each(found, clearEffects);
  const id = EFFECT_IDS.check(name === "clear" ? reader.string() : name, refuse);
  const seconds = name === "clear" ? 0 : reader.left > 0 ? reader.integer() : 30;
  const ticks = count(seconds, "The duration", 0, MAX_EFFECT_TICKS / TICKS_PER_SECOND) * TICKS_PER_SECOND;
  const amplifier = count(reader.left > 0 ? reader.integer() : 0, "The amplifier", 0, MAX_AMPLIFIER);
  // Whether to hide the particles, which nobody sees here.
  if (reader.left > 0) reader.boolean();
  return each(found, (entity) => (ticks > 0 ? addEffect(entity, id, ticks, amplifier) : removeEffect(entity, id)));
}

function fog(reader: CommandReader): () => void {
  const [found, verb, word] = [players(reader), reader.string(), reader.string()];
  if (verb === "remove") return each(found, (player) => removeFog(player, word));
  if (verb !== "push") refuse(`Syntax error: unexpected "${verb}"; expected push or remove.`);
  const tag = reader.string();
  return each(found, (player) => pushFog(player, word, tag, refuse));
}

function fillBetween(reader: CommandReader, from: Position, to: Position): () => void {
  const [block, states] = [reader.string(), reader.left > 0 ? reader.states() : {}];
  return () => fill({ from, to, block, states }, reader.sender?.dimension);
}

export const VANILLA_COMMANDS = new Map<string, Command>(
  Object.entries({
    effect,
    fog,
    reload: () => reload,
    kill: (reader) => each(targets(reader), kill),
    deop: (reader) => each(players(reader), (player) => (player.op = false)),
    fill: (reader) => fillBetween(reader, reader.location(), reader.location()),
    setblock(reader) {
      const at = reader.location();
      return fillBetween(reader, at, at);
    },
    gamemode(reader) {
      const typed = reader.string();
      const mode = (Object.keys(MODES) as Mode[]).find((name) => name === typed || MODES[name].includes(typed));
      return mode
        ? each(players(reader), (player) => setMode(player, mode))
        : refuse(`Game mode "${typed}" is invalid.`);
    },
    tag(reader) {
      const [found, verb, tag] = [targets(reader), reader.string(), reader.string()];
      if (verb !== "add" && verb !== "remove") refuse(`Syntax error: unexpected "${verb}"; expected add or remove.`);
      return each(found, ({ tags }) => (verb === "add" ? tags.add(tag) : tags.delete(tag)));
    },
    tp(reader) {
      const [found, to] = [targets(reader, reader.left > 3), vectorOf(reader.location())];
      return each(found, (entity) => teleportEntity(entity, to, reader.sender?.dimension));
    },
    give(reader) {
      const found = players(reader);
      const item = createItem({ item: reader.string(), count: reader.left > 0 ? reader.integer() : 1 });
      return each(found, (player) => giveOrDrop(player, item));
    },
    clear(reader) {
      const [found, id] = [players(reader), reader.left > 0 ? itemId(reader.string()) : undefined];
      return each(found, (player) => player.takeAll((item) => id === undefined || item.id === id));
    },
    gamerule(reader) {
      const [name, typed] = [reader.string(), reader.string()];
      return () => setGameRule(name, typed === "true" || typed === "false" ? typed === "true" : Number(typed));
    },
  } satisfies Record<string, Command>),
);
