/** Builds a multiblock from a player's inventory. Each block is set and paid for within the one call. */
import { GameMode, type Player } from "@minecraft/server";
import { SOUNDS } from "../../../content/media.ts";
import { mayBuild } from "../../../platform/game-modes.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import { placeAt } from "../../../platform/store.ts";
import { centerOf } from "../../../rules/geometry.ts";
import { allocate } from "../../../rules/multiblock.ts";
import { addStock, subtractStock, type Stock } from "../../../rules/production.ts";
import { movableStacks, occupiedCells, stockOf, takeFrom, type Events } from "../../core/index.ts";
import type { Machine } from "./machine.ts";
import { isVacant, type Gap, type MultiblockChecker } from "./multiblock-checker.ts";

/** The block that the player would put in each gap, if they have one. Creative mode has them all. */
export function suppliesFor(gaps: readonly Gap[], player: Player): (string | undefined)[] {
  const needs = gaps.map(({ materials }) => materials);
  if (player.getGameMode() === GameMode.Creative) return needs.map(([best]) => best);
  return allocate(needs, stockOf(movableStacks(player)));
}

function pay(player: Player, blocks: Stock): void {
  let owed = blocks;
  for (const held of movableStacks(player)) {
    const { typeId, amount } = held.stack;
    const taken = Math.min(amount, owed[typeId] ?? 0);
    if (taken > 0) takeFrom(held, taken);
    owed = subtractStock(owed, { [typeId]: taken });
  }
}

/** Sets every block that it can, and only into air. Returns what it did, and why the rest is left. */
export function buildMultiblock(machine: Machine, player: Player, checker: MultiblockChecker, events: Events): Line {
  const { dimension, place } = machine;
  if (!mayBuild(player)) return ["§e", say("energatives.multiblock.adventure")];
  const { gaps, isUnloaded } = checker.afresh(machine);
  if (isUnloaded) return ["§e", say("energatives.machine.part_unloaded")];
  const isForbidden = ({ cell }: Gap): boolean => {
    const event = { kind: "building" as const, player, place: placeAt(place.dimension, cell), isAllowed: true };
    return !events.emit(event).isAllowed;
  };
  if (gaps.some(isForbidden)) return ["§e", say("energatives.range.protected")];

  const occupied = occupiedCells(
    place,
    gaps.filter(isVacant).map(({ cell }) => cell),
  );
  const isFree = (gap: Gap): boolean => isVacant(gap) && !occupied.includes(gap.cell);
  // Gaps that cannot be filled come last, but still keep the blocks that only they can use.
  const free = gaps.filter(isFree);
  const supplies = suppliesFor([...free, ...gaps.filter((gap) => !isFree(gap))], player);
  const plan = free.flatMap(({ cell }, index) => {
    const id = supplies[index];
    return id === undefined ? [] : { cell, id };
  });
  for (const { cell, id } of plan) dimension.blockAt(cell)?.setType(id);
  if (player.getGameMode() !== GameMode.Creative)
    pay(
      player,
      plan.reduce<Stock>((sum, { id }) => addStock(sum, { [id]: 1 }), {}),
    );
  if (plan.length > 0) dimension.native.playSound(SOUNDS.pressThud, centerOf(place));

  if (checker.afresh(machine).gaps.length === 0) return ["§a", say("energatives.multiblock.built")];
  const lacking = supplies.filter((id) => id === undefined).length;
  const obstacles = gaps.filter((gap) => !isVacant(gap)).length;
  return joined(
    [
      ["§e", say("energatives.multiblock.placed", plan.length)],
      ...(lacking > 0 ? [say("energatives.multiblock.lacking", lacking)] : []),
      ...(obstacles > 0 ? [say("energatives.multiblock.obstructed", obstacles)] : []),
      ...(occupied.length > 0 ? [say("energatives.multiblock.occupied")] : []),
    ],
    " ",
  );
}
