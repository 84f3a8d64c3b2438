/** Whether a multiblock stands, and which of its blocks are missing. It also shows those in their places. */
import type { Block } from "@minecraft/server";
import { GHOSTS, PARTICLES } from "../../../content/media.ts";
import { Cache } from "../../../platform/cache.ts";
import { typeIdOf } from "../../../platform/cached-dimension.ts";
import type { Clock } from "../../../platform/clock.ts";
import { say } from "../../../platform/messages.ts";
import { CHUNK } from "../../../rules/crater.ts";
import { bottomCenterOf, centerOf, type Point } from "../../../rules/geometry.ts";
import { materialsFor, partsOf, type Layout, type Part } from "../../../rules/multiblock.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { stalled, type Machine, type Status } from "./machine.ts";

export interface FoundPart extends Part {
  /** Empty outside the world's height. */
  readonly typeId: string;
  readonly block: Block | undefined;
}

/** A part that is not in its place, whether or not the machine can work without it. */
export interface Gap extends FoundPart {
  readonly materials: readonly string[];
}

export interface CheckResult {
  /** Absent when the machine can work. */
  readonly fault?: Status;
  readonly isUnloaded?: boolean;
  /** Both are empty while any of it is unloaded. */
  readonly found: readonly FoundPart[];
  readonly gaps: readonly Gap[];
}

/** A layout as it lies around one machine, which can neither move nor turn. */
interface Plan {
  readonly parts: readonly Part[];
  /** For each part. */
  readonly materials: readonly (readonly string[])[];
  /** One cell in each chunk that it touches. */
  readonly chunkCells: readonly Point[];
}

/** The screen hides the building, so the markers outlast it. */
const PREVIEW_TICKS = 120 * TICKS_PER_SECOND;

export function isVacant({ typeId }: FoundPart): boolean {
  return typeId === "minecraft:air";
}

function mark({ dimension }: Machine, gap: Gap): void {
  if (!dimension.isInHeightRange(gap.cell)) return;
  const ghost = isVacant(gap) ? GHOSTS[gap.materials[0] ?? ""] : undefined;
  if (ghost) dimension.native.spawnParticle(ghost, centerOf(gap.cell));
  else dimension.native.spawnParticle(PARTICLES.wrongBlock, bottomCenterOf(gap.cell));
}

export class MultiblockChecker {
  /** Reading every part is expensive. A marker lasts as long as a reading does. */
  private readonly cached = new WeakMap<Machine, Cache<CheckResult>>();
  /** When all its chunks were last seen to be loaded. */
  private readonly loadedAt = new WeakMap<Machine, number>();
  /** Its blocks are used again, which halves the cost of a reading. */
  private readonly lastFound = new WeakMap<Machine, readonly FoundPart[]>();
  private readonly plans = new WeakMap<Machine, Plan>();
  private readonly previewUntil = new WeakMap<Machine, number>();

  constructor(
    private readonly layout: Layout,
    private readonly clock: Clock,
  ) {}

  of(machine: Machine): CheckResult {
    const now = this.clock.played;
    // A screen asks many times in one refresh.
    if (this.loadedAt.get(machine) !== now && !this.isLoaded(machine)) {
      return { found: [], gaps: [], isUnloaded: true, fault: stalled(say("energatives.machine.part_unloaded")) };
    }
    this.loadedAt.set(machine, now);
    const cache = this.cached.get(machine) ?? new Cache<CheckResult>("multiblock");
    this.cached.set(machine, cache);
    return cache.get(now, () => {
      const result = this.read(machine);
      if (result.fault ?? this.isPreviewed(machine)) for (const gap of result.gaps) mark(machine, gap);
      return result;
    });
  }

  /** The last reading, however old. */
  latest(machine: Machine): CheckResult | undefined {
    return this.cached.get(machine)?.latest;
  }

  /** Reads the blocks now, and neither marks nor caches them; nothing while any of them is unloaded. */
  inspect(machine: Machine): CheckResult | undefined {
    return this.isLoaded(machine) ? this.read(machine) : undefined;
  }

  /** Reads the blocks now, whatever is cached. */
  afresh(machine: Machine): CheckResult {
    this.cached.get(machine)?.invalidate();
    this.loadedAt.delete(machine);
    return this.of(machine);
  }

  /** From now on, and for a while, each reading marks the gaps. */
  preview(machine: Machine): void {
    this.previewUntil.set(machine, this.clock.played + PREVIEW_TICKS);
  }

  /** An idle machine does not read its blocks, so its markers would end. */
  renewMarkers(machine: Machine): void {
    if (this.isPreviewed(machine) && this.latest(machine)?.gaps.length !== 0) this.of(machine);
  }

  private isPreviewed(machine: Machine): boolean {
    return this.clock.played < (this.previewUntil.get(machine) ?? 0);
  }

  private planOf(machine: Machine): Plan {
    const known = this.plans.get(machine);
    if (known) return known;
    const parts = partsOf(this.layout, machine.place, machine.record.facing);
    const chunks = new Map(
      parts.map(({ cell }) => [`${Math.floor(cell.x / CHUNK)} ${Math.floor(cell.z / CHUNK)}`, cell]),
    );
    const plan = {
      parts,
      materials: parts.map((part) => materialsFor(this.layout, part)),
      chunkCells: [...chunks.values()].map((cell) => ({ ...cell, y: machine.place.y })),
    };
    this.plans.set(machine, plan);
    return plan;
  }

  private isLoaded(machine: Machine): boolean {
    return this.planOf(machine).chunkCells.every((cell) => machine.dimension.isLoaded(cell));
  }

  private read(machine: Machine): CheckResult {
    const { dimension } = machine;
    const { parts, materials } = this.planOf(machine);
    const before = this.lastFound.get(machine);
    const found = parts.map((part, index): FoundPart => {
      const known = before?.[index];
      const typeId = typeIdOf(known?.block);
      if (known && typeId !== undefined) return typeId === known.typeId ? known : { ...known, typeId };
      const block = dimension.isInHeightRange(part.cell) ? dimension.native.getBlock(part.cell) : undefined;
      return { ...part, block, typeId: block?.typeId ?? "" };
    });
    this.lastFound.set(machine, found);
    const gaps: Gap[] = [];
    found.forEach((part, index) => {
      const wanted = materials[index] ?? [];
      if (!wanted.includes(part.typeId)) gaps.push({ ...part, materials: wanted });
    });
    if (found.every(({ blocks, typeId }) => blocks.includes(typeId))) return { found, gaps };
    return { found, gaps, fault: stalled(say("energatives.multiblock.unfinished", gaps.length)) };
  }
}
