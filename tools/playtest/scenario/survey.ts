import { toSeconds } from "../../../scripts/rules/units.ts";
import type { Position } from "../../engine/protocol.ts";
import { InputError } from "../../shared/io/input-error.ts";
import { suggest } from "../../shared/io/suggest.ts";
import { grouped, LIMITS } from "./limits.ts";
import type { Instruction, Step } from "./scenario.ts";

/** How much a scenario will ask of the engine, estimated without playing it. */
export interface Extent {
  readonly seconds: number;
  readonly entities: number;
}

interface CommonFields {
  readonly who?: string;
  readonly item?: string;
  readonly block?: string;
  readonly at?: Position;
  readonly from?: Position;
  readonly to?: Position;
}

const SPAWN_POINT: Position = [0, 64, 0];
const HINTED_NAMES = 5;

export function stepName(instruction: Instruction): string {
  return Object.keys(instruction).join();
}

export function stepValue(instruction: Instruction): unknown {
  return Object.values(instruction)[0];
}

export function commonFields(instruction: Instruction): CommonFields {
  const fields = stepValue(instruction);
  return typeof fields === "object" && fields !== null ? fields : {};
}

function volumeOf({ from, to }: CommonFields): number {
  return from && to ? from.reduce((volume, start, axis) => volume * (Math.abs((to[axis] ?? 0) - start) + 1), 1) : 0;
}

function secondsOf(instruction: Instruction, start: Position): number {
  if ("wait" in instruction) return instruction.wait;
  if (!("move" in instruction) || instruction.move.speed === undefined) return toSeconds(1);
  const [x, y, z] = instruction.move.to;
  return Math.hypot(x - start[0], y - start[1], z - start[2]) / instruction.move.speed;
}

function destinationOf(instruction: Instruction, start: Position): Position {
  if ("move" in instruction) return instruction.move.to;
  if ("respawn" in instruction) return instruction.respawn.at ?? SPAWN_POINT;
  return "join" in instruction || "spawn" in instruction ? (commonFields(instruction).at ?? start) : start;
}

function nameHint(who: string, names: readonly string[]): string {
  const latest = names.slice(-HINTED_NAMES).map((name) => JSON.stringify(name));
  return suggest(who, names) || (names.length > 0 ? ` The latest to arrive: ${latest.join(", ")}.` : "");
}

/** Finds the mistakes that no single step shows: unknown names, repeated labels, and totals over a limit. */
export function survey(steps: readonly Step[], file: string): Extent {
  const places = new Map<string, Position>();
  const labelLines = new Map<string, number>();
  let seconds = 0;
  let totalVolume = 0;

  for (const { line, instruction } of steps) {
    const refuse = (cause: string): never => {
      throw new InputError(`${file}:${line}: ${stepName(instruction)}${cause}`);
    };
    const fields = commonFields(instruction);
    const { who } = fields;
    if (who !== undefined && !places.has(who) && !("join" in instruction || "spawn" in instruction)) {
      refuse(`.who: nobody called "${who}" has joined or spawned by this step.${nameHint(who, [...places.keys()])}`);
    }
    const start = places.get(who ?? "") ?? SPAWN_POINT;
    if (who !== undefined) places.set(who, destinationOf(instruction, start));
    if (places.size > LIMITS.entities) refuse(` passes the limit of ${LIMITS.entities} entities.`);

    seconds += secondsOf(instruction, start);
    if (seconds > LIMITS.gameSeconds) refuse(` passes the limit of ${LIMITS.gameSeconds / 3600} hours of game time.`);

    const volume = volumeOf(fields);
    totalVolume += volume;
    if (volume > LIMITS.volume) refuse(` covers ${grouped(volume)} blocks; the limit is ${grouped(LIMITS.volume)}.`);
    if (totalVolume > LIMITS.totalVolume) refuse(` passes the limit of ${grouped(LIMITS.totalVolume)} blocks in all.`);

    if ("snapshot" in instruction) {
      const { label } = instruction.snapshot;
      const earlier = labelLines.get(label);
      if (earlier !== undefined) refuse(`.label "${label}" is already used on line ${earlier}.`);
      labelLines.set(label, line);
    }
  }
  return { seconds, entities: places.size };
}
