/**
 * Blast gates. Whether a cell is open is its own state `open`. A gate on the move is a record in the store `gates`, so
 * that it carries on after a restart; a sheet that a crash left half open is evened out by its next use.
 */
import type { Block, Player } from "@minecraft/server";
import { SOUNDS } from "../../../content/media.ts";
import { SITE_BLOCKS, SITE_STATES } from "../../../content/sites.ts";
import { CachedDimension, permutationOf, stateOf } from "../../../platform/cached-dimension.ts";
import { say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { PLACE_FIELDS, placeKey, placeOf, Store, type Place } from "../../../platform/store.ts";
import { isBoolean, objectOf } from "../../../platform/validators.ts";
import { cellKey, centerOf, type Point } from "../../../rules/geometry.ts";
import { cubeAround } from "../../../rules/site-boxes.ts";
import { connectedCells, rowsOf } from "../../../rules/site-gates.ts";
import {
  isAnyoneNear,
  isBoxLoaded,
  occupiedCells,
  PerSubject,
  SIMULATION_REACH,
  type Subjects,
} from "../../core/index.ts";

/** Its place is the cell that was clicked. */
interface Motion extends Place {
  readonly opens: boolean;
}

const MOTION = objectOf<Motion>({ ...PLACE_FIELDS, opens: isBoolean });

/** The cells of a gate on the move, and the rows that it has yet to change. */
interface Sheet {
  readonly cells: readonly Point[];
  readonly rows: Point[][];
}

/** One use moves at most this many cells, within this distance of the clicked block. */
const MAX_CELLS = 256;
const MAX_REACH = 16;
const ROW_TICKS = 8;
/** A held button repeats several times a second, so only a use after a longer pause is a new one. */
const RELEASE_TICKS = 10;
const GROAN_VOLUME = 2;

function cellsAround(dimension: CachedDimension, { x, y, z }: Point): Point[] {
  const start = { x, y, z };
  const { from, to } = cubeAround(start, MAX_REACH);
  const gates = dimension.find(from, to, { includeTypes: [SITE_BLOCKS.gate], closest: MAX_CELLS, location: start });
  return connectedCells(start, gates);
}

/** Arrows have no health, and do not hold a gate open. */
export class Gates {
  private readonly motions: Store<Motion>;
  private readonly sheets = new WeakMap<Motion, Sheet>();
  private readonly lastUses = new PerSubject(() => ({ usedAt: -Infinity }));

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
  ) {
    this.motions = new Store("gates", MOTION, platform.scheduler);
    platform.scheduler.every(ROW_TICKS, "work", "moving gates", () => {
      for (const motion of [...this.motions.all()]) this.advance(motion);
    });
  }

  use(block: Block, player: Player): void {
    if (block.typeId !== SITE_BLOCKS.gate || this.isHeldDown(player)) return;
    const motion = { ...placeOf(block), opens: stateOf(block.permutation, SITE_STATES.open) !== true };
    const cells = cellsAround(CachedDimension.byId(motion.dimension), motion);
    if (this.isMoving(motion.dimension, cells)) return;
    if (motion.opens || occupiedCells(motion, cells).length === 0) this.start(motion, cells);
    else player.sendMessage(toRaw(say("energatives.gate.obstructed")));
  }

  private isHeldDown(player: Player): boolean {
    const lastUse = this.lastUses.of(this.subjects.ofPlayer(player));
    const pause = this.platform.clock.played - lastUse.usedAt;
    lastUse.usedAt = this.platform.clock.played;
    return pause < RELEASE_TICKS;
  }

  private isMoving(dimension: string, cells: readonly Point[]): boolean {
    const keys = new Set(cells.map(cellKey));
    return [...this.motions.all()].some((motion) => motion.dimension === dimension && keys.has(cellKey(motion)));
  }

  private start(motion: Motion, cells: readonly Point[]): void {
    this.motions.put(motion);
    const rows = rowsOf(cells);
    this.sheets.set(motion, { cells, rows: motion.opens ? rows : rows.reverse() });
    CachedDimension.byId(motion.dimension).native.playSound(SOUNDS.gateGroan, centerOf(motion), {
      volume: GROAN_VOLUME,
    });
  }

  private advance(motion: Motion): void {
    const dimension = CachedDimension.byId(motion.dimension);
    if (!isAnyoneNear(this.subjects, motion, SIMULATION_REACH)) return;
    if (!isBoxLoaded(dimension, cubeAround(motion, MAX_REACH))) return;
    const sheet = this.sheets.get(motion);
    if (!sheet) {
      this.start(motion, cellsAround(dimension, motion));
    } else if (!motion.opens && occupiedCells(motion, sheet.cells).length > 0) {
      // A closing gate opens again when someone steps into it.
      this.start({ ...motion, opens: true }, sheet.cells);
    } else {
      this.moveRow(dimension, motion, sheet);
    }
  }

  private moveRow(dimension: CachedDimension, motion: Motion, { rows }: Sheet): void {
    const moved = permutationOf(SITE_BLOCKS.gate, { [SITE_STATES.open]: motion.opens });
    for (const cell of rows.shift() ?? []) {
      const block = dimension.native.getBlock(cell);
      if (block?.typeId === SITE_BLOCKS.gate) block.setPermutation(moved);
    }
    if (rows.length === 0) this.motions.delete(placeKey(motion));
  }
}
