/** Whether a multiblock stands, and if not, which block is wrong. */
import { PARTICLES } from "../../../content/media.ts";
import type { Clock } from "../../../platform/clock.ts";
import { itemName } from "../../../platform/item-names.ts";
import { say } from "../../../platform/messages.ts";
import { CHUNK } from "../../../rules/crater.ts";
import { bottomCenterOf, cellKey } from "../../../rules/geometry.ts";
import { partsOf, type Layout, type Part } from "../../../rules/multiblock.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { stalled, type Machine, type Status } from "./machine.ts";

interface CheckResult {
  /** Absent when it is whole. */
  readonly fault?: Status;
  readonly isUnloaded?: boolean;
  /** What stands at each part; empty while any of it is unloaded. */
  readonly found: readonly (Part & { readonly typeId: string })[];
}

/** Reading every part is expensive, so the result is cached. The marker on a wrong block lasts as long. */
const CACHE_TICKS = 3 * TICKS_PER_SECOND;

function readParts({ dimension }: Machine, parts: readonly Part[]): CheckResult {
  const found = parts.map((part) => ({
    ...part,
    typeId: (dimension.isInHeightRange(part.cell) && dimension.native.getBlock(part.cell)?.typeId) || "",
  }));
  const wrong = found.filter(({ blocks, typeId }) => !blocks.includes(typeId));
  const [first] = wrong;
  if (!first) return { found };
  if (dimension.isInHeightRange(first.cell))
    dimension.native.spawnParticle(PARTICLES.wrongBlock, bottomCenterOf(first.cell));
  return {
    found,
    fault: stalled(
      say("energatives.machine.wrong_block", cellKey(first.cell), itemName(first.blocks[0] ?? ""), wrong.length),
    ),
  };
}

export class MultiblockChecker {
  private readonly cached = new WeakMap<Machine, { readonly result: CheckResult; readonly at: number }>();

  constructor(
    private readonly layout: Layout,
    private readonly clock: Clock,
  ) {}

  of(machine: Machine): CheckResult {
    const { place, dimension, record } = machine;
    const parts = partsOf(this.layout, place, record.facing);
    const chunks = new Map(
      parts.map(({ cell }) => [`${Math.floor(cell.x / CHUNK)} ${Math.floor(cell.z / CHUNK)}`, cell]),
    );
    if (![...chunks.values()].every((cell) => dimension.isLoaded({ ...cell, y: place.y }))) {
      return { found: [], isUnloaded: true, fault: stalled(say("energatives.machine.part_unloaded")) };
    }
    const cached = this.cached.get(machine);
    if (cached && this.clock.played - cached.at < CACHE_TICKS) return cached.result;
    const result = readParts(machine, parts);
    this.cached.set(machine, { result, at: this.clock.played });
    return result;
  }
}
