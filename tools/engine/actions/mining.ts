/** Players mine blocks. Reach is not checked. */
import { scriptAllowsBreak } from "../api/before-events.ts";
import { behaviourOf } from "../content/block-behaviour.ts";
import { AIR } from "../content/block-types.ts";
import { qualify } from "../content/ids.ts";
import { itemType } from "../content/item-types.ts";
import type { Actions, Position } from "../protocol.ts";
import { TICKS_PER_SECOND } from "../runtime/clock.ts";
import { refuse } from "../runtime/errors.ts";
import { destroyBlock } from "../world/blocks.ts";
import type { PlayerState } from "../world/entities.ts";
import { label } from "../world/geometry.ts";
import { lootOf } from "../world/loot.ts";
import { queueEvent, type BlockInteraction } from "../world/events.ts";
import { builder } from "./building.ts";
import { amount, loadedPlace, positionsIn, interactionOf } from "./resolve.ts";
import { ticks, type Steps } from "./time.ts";

const MIN_TICKS = 5;
const MAX_TICKS = 5 * TICKS_PER_SECOND;
const TICKS_PER_HARDNESS = 30;

function aim(who: string, at: Position): BlockInteraction {
  const player = builder(who);
  const touch = interactionOf(player, loadedPlace(at, player.dimension));
  const minable = touch.block !== AIR && (player.mode === "creative" || behaviourOf(touch.block).minable);
  return minable ? touch : refuse(`${touch.block.id} at ${label(touch.cell)} cannot be mined.`);
}

function miningTicks({ player, block, held }: BlockInteraction): number {
  if (player.mode === "creative") return 1;
  const { hardness = 0, tags } = behaviourOf(block);
  const miningSpeed = held && itemType(held.id).miningSpeed;
  const efficiency = held?.enchantments["minecraft:efficiency"];
  const speed =
    miningSpeed && tags.includes(miningSpeed.tag) ? miningSpeed.speed + (efficiency ? efficiency ** 2 + 1 : 0) : 1;
  return Math.min(MAX_TICKS, Math.max(MIN_TICKS, Math.ceil((hardness * TICKS_PER_HARDNESS) / speed)));
}

function damageTool(player: PlayerState): void {
  const tool = player.itemIn("hand");
  const limit = tool && itemType(tool.id).durability;
  if (limit) player.putIn("hand", tool.damage < limit ? { ...tool, damage: tool.damage + 1 } : undefined);
}

function breakBlock(touch: BlockInteraction): void {
  const { player, block, held: before } = touch;
  if (!scriptAllowsBreak(player, touch)) return;
  const creative = player.mode === "creative";
  destroyBlock(touch, creative ? [] : lootOf(block, before), player);
  if (!creative) damageTool(player);
  queueEvent("onPlayerBreak", touch);
  queueEvent("playerBreakBlock", { ...touch, before, after: player.itemIn("hand") });
}

function isMining({ player, dimension, cell, block }: BlockInteraction): boolean {
  return (
    player.alive &&
    player.dimension === dimension &&
    dimension.isLoaded(cell) &&
    dimension.blockAt(cell).id === block.id
  );
}

/** All miners finish with the slowest one. A miner who dies or whose block vanishes stops without an event. */
export function* mine({ who, at, seconds, with: others = [], theirs }: Actions["mine"]): Steps {
  if (theirs && others.length === 0) refuse("theirs needs the players who mine it, in with.");
  if (new Set([who, ...others]).size <= others.length) refuse("A player can mine only one block at a time.");
  const miners = [aim(who, at), ...others.map((other) => aim(other, theirs ?? at))];
  const needed = Math.max(...miners.map(miningTicks));
  const maxTicks = seconds === undefined ? needed : Math.round(amount(seconds, "The seconds", 0) * TICKS_PER_SECOND);
  const spent = Math.min(needed, Math.max(1, maxTicks));
  for (const touch of miners) queueEvent("playerStartBreakingBlock", touch);
  yield* ticks(spent - 1);
  for (const begun of miners) {
    if (!isMining(begun)) continue;
    const touch = interactionOf(begun.player, begun);
    if (spent === needed) breakBlock(touch);
    else queueEvent("playerCancelBreakingBlock", { ...touch, progress: spent / needed });
  }
  yield;
}

export function* quarry({ who, from, to, block }: Actions["quarry"]): Steps {
  const [{ dimension }, id] = [builder(who), qualify(block)];
  const found: Position[] = [];
  for (const at of positionsIn(from, to, dimension))
    if (dimension.blockAt(loadedPlace(at, dimension).cell).id === id) found.push(at);
  if (found.length === 0) refuse(`The box holds no ${id}.`);
  for (const at of found) yield* mine({ who, at });
}
