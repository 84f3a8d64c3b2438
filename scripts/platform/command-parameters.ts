/** The game checks only a parameter's type, and lets an unlisted word through an enum, so each is checked again. */
import { CommandPermissionLevel, CustomCommandParamType, type Player } from "@minecraft/server";
import type { Range } from "../rules/balance/setting.ts";
import { cellOf, type Point } from "../rules/geometry.ts";
import type { CachedDimension } from "./cached-dimension.ts";
import { quoted, say, type Line } from "./messages.ts";

/** Thrown before anything has changed, with the reason for the caller. */
export class CommandError extends Error {
  constructor(readonly line: Line) {
    super("refused");
  }
}

/** Stands for a player's name in records and the log. No player can have it. */
export const CONSOLE = "(console)";

export interface Caller {
  /** Absent for the console and command blocks. */
  readonly player: Player | undefined;
  readonly dimension: CachedDimension;
}

export interface Parameter<Value> {
  readonly name: string;
  readonly type: CustomCommandParamType;
  readonly words?: readonly string[];
  readonly isOptional?: boolean;
  readonly parse: (raw: unknown, caller: Caller) => Value;
}

function within(name: string, value: number, [min, max]: Range): number {
  if (value >= min && value <= max) return value;
  throw new CommandError(say("energatives.command.out_of_range", name, String(min), String(max), String(value)));
}

export function optional<Value>(parameter: Parameter<Value>): Parameter<Value | undefined> {
  return {
    ...parameter,
    isOptional: true,
    parse: (raw, caller) => (raw === undefined ? raw : parameter.parse(raw, caller)),
  };
}

export function decimal(name: string, range: Range): Parameter<number> {
  // The game parses 32-bit floats, in which 0.05 is not quite 0.05.
  const parse = (raw: unknown): number => within(name, Number(Number(raw).toPrecision(7)), range);
  return { name, type: CustomCommandParamType.Float, parse };
}

export function integer(name: string, range: Range): Parameter<number> {
  return { name, type: CustomCommandParamType.Integer, parse: (raw) => within(name, Number(raw), range) };
}

export function text(name: string): Parameter<string> {
  return { name, type: CustomCommandParamType.String, parse: String };
}

export const MAX_PARAMETERS = 8;

/** The game has no parameter that takes the rest of the line, so up to `length` words may go without quotes. */
export function phrase(name: string, length: number): Parameter<string | undefined>[] {
  return Array.from({ length }, (_, index) => (index === 0 ? text(name) : optional(text(`word${index + 1}`))));
}

/** `name` is also the enum's, so it needs the namespace. */
export function enumeration<Word extends string>(name: string, words: readonly Word[]): Parameter<Word> {
  const parse = (raw: unknown): Word => {
    const found = words.find((option) => option === String(raw).toLowerCase());
    if (found) return found;
    throw new CommandError(say("energatives.command.unknown_word", quoted(String(raw)), words.join(", ")));
  };
  return { name, type: CustomCommandParamType.Enum, words, parse };
}

const WORLD_WIDTH: Range = [-30_000_000, 30_000_000];

export function blockPosition(name: string): Parameter<Point> {
  const parse = (raw: unknown, { dimension }: Caller): Point => {
    const { x, y, z } = cellOf(raw as Point);
    return {
      x: within("x", x, WORLD_WIDTH),
      y: within("y", y, [dimension.bottom, dimension.top]),
      z: within("z", z, WORLD_WIDTH),
    };
  };
  return { name, type: CustomCommandParamType.Location, parse };
}

export function players(name: string): Parameter<readonly Player[]> {
  const parse = (raw: unknown, { player }: Caller): readonly Player[] => {
    const found = raw as readonly Player[];
    if (found.length === 0) throw new CommandError(say("energatives.command.no_match"));
    const isOrdinary = player?.commandPermissionLevel === CommandPermissionLevel.Any;
    if (isOrdinary && found.some(({ id }) => id !== player.id))
      throw new CommandError(say("energatives.command.only_self"));
    return found;
  };
  return { name, type: CustomCommandParamType.PlayerSelector, parse };
}

export function playersOrSelf(name: string): Parameter<readonly Player[]> {
  const named = players(name);
  const parse = (raw: unknown, caller: Caller): readonly Player[] => {
    if (raw !== undefined) return named.parse(raw, caller);
    if (caller.player) return [caller.player];
    throw new CommandError(say("energatives.command.name_a_player"));
  };
  return { ...named, isOptional: true, parse };
}
