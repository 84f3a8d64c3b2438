/** The part of a controller's screen that lists the missing blocks and builds them. */
import type { Player } from "@minecraft/server";
import { itemName } from "../../../platform/item-names.ts";
import type { LiveScreens } from "../../../platform/live-screens.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import type { Element } from "../../../platform/screen-elements.ts";
import { cellKey } from "../../../rules/geometry.ts";
import type { Events } from "../../core/index.ts";
import type { Machine } from "../machines/machine.ts";
import { buildMultiblock, suppliesFor } from "../machines/multiblock-builder.ts";
import { isVacant, type Gap, type MultiblockChecker } from "../machines/multiblock-checker.ts";

const MAX_CELLS_NAMED = 4;

function materialLines(gaps: readonly Gap[], player: Player): Line[] {
  const supplies = suppliesFor(gaps, player);
  const kinds = new Map(gaps.map(({ materials }) => [materials[0] ?? "", materials]));
  return [...kinds].map(([best, [, ...others]]) => {
    const supplied = supplies.filter((_, index) => gaps[index]?.materials[0] === best);
    const carried = supplied.filter((id) => id !== undefined).length;
    return [
      `${supplied.length} × `,
      itemName(best),
      others.map((id) => ["§r ", say("energatives.multiblock.or", itemName(id))]),
      carried < supplied.length ? "§r: §e" : "§r: §a",
      say("energatives.multiblock.carried", carried),
    ];
  });
}

function obstacleLines({ place }: Machine, gaps: readonly Gap[]): Line[] {
  if (gaps.some(({ typeId }) => typeId === "")) return [["§c", say("energatives.multiblock.outside")]];
  const obstacles = gaps.filter((gap) => !isVacant(gap));
  if (obstacles.length === 0) return [];
  const named = obstacles.slice(0, MAX_CELLS_NAMED).map(({ cell }) => cellKey(cell));
  const cells = named.join("; ") + (obstacles.length > named.length ? "…" : ".");
  const isInGround = obstacles.filter(({ cell }) => cell.y < place.y).length > MAX_CELLS_NAMED;
  return [
    ["§c", say("energatives.multiblock.obstacles", cells)],
    ...(isInGround ? [["§c", say("energatives.multiblock.too_low")]] : []),
  ];
}

export function multiblockSection(
  { screens, events }: { readonly screens: LiveScreens; readonly events: Events },
  checker: MultiblockChecker,
  afterBuilding?: (machine: Machine) => void,
): (machine: Machine, player: Player) => Element[] {
  return (machine, player) => {
    const gaps = (): readonly Gap[] => checker.of(machine).gaps;
    const isUnfinished = (): boolean => gaps().length > 0;
    const list = (): Line => {
      checker.preview(machine);
      const lines = [...materialLines(gaps(), player), ...obstacleLines(machine, gaps())];
      return joined([say("energatives.multiblock.materials"), ...lines], "\n§r");
    };
    const build = (): void => {
      screens.notify(player, buildMultiblock(machine, player, checker, events));
      afterBuilding?.(machine);
    };
    // The player may have just set or removed a block.
    checker.preview(machine);
    checker.afresh(machine);
    return [
      { text: list, visible: isUnfinished },
      { button: say("energatives.multiblock.build"), press: build, visible: isUnfinished },
    ];
  };
}
