/** The scratch area as a check sees it: empty when the check starts, with cells counted from its corner. */
import { BlockVolume, type Block, type Entity } from "@minecraft/server";
import { CachedDimension, permutationOf, type BlockStates } from "../../../platform/cached-dimension.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { bottomCenterOf, offset, type Point } from "../../../rules/geometry.ts";
import type { Box } from "../../../rules/site-boxes.ts";
import type { UiServices } from "../../ui/index.ts";
import { originOf, type ScratchArea } from "./areas.ts";
import { waitTicks, type Steps } from "./check.ts";
import type { Scratch } from "./scratch.ts";

export type Cell = readonly [x: number, y: number, z: number];

export const STONE = "minecraft:stone";
/** The cell in which `pennedPig` stands. */
export const PEN: Cell = [1, 1, 1];

/** In case a new mob cannot be hurt at first. */
const LANDING_TICKS = 12;

export class Lab {
  readonly dimension: CachedDimension;
  /** Counted as the structures are placed. */
  readonly chests = { placed: 0, readable: 0, stocked: 0 };
  /** Tracked here, since a query may miss dead entities. */
  private readonly spawned: Entity[] = [];

  constructor(
    readonly services: UiServices,
    private readonly scratch: Scratch,
    private readonly area: ScratchArea,
  ) {
    this.dimension = CachedDimension.byId(area.dimension);
  }

  at(cell: Cell): Point {
    return offset(originOf(this.area), ...cell);
  }

  cellOf({ x, y, z }: Point): Cell {
    const origin = originOf(this.area);
    return [x - origin.x, y - origin.y, z - origin.z];
  }

  place(cell: Cell): Place {
    return placeAt(this.dimension.id, this.at(cell));
  }

  block(cell: Cell): Block {
    const block = this.dimension.blockAt(this.at(cell));
    if (!block) throw new Error("the scratch area is no longer loaded");
    return block;
  }

  set(cell: Cell, id: string, states?: BlockStates): Block {
    const block = this.block(cell);
    block.setPermutation(permutationOf(id, states));
    this.services.budget.spend(1, 4);
    return block;
  }

  fill(from: Cell, to: Cell, id: string): void {
    const filled = this.dimension.native.fillBlocks(new BlockVolume(this.at(from), this.at(to)), id);
    this.services.budget.spend(filled.getCapacity(), 3);
  }

  /** Persistent, or it would despawn with no player near. */
  spawn(type: string, cell: Cell): Entity {
    const entity = this.dimension.native.spawnEntity(type, bottomCenterOf(this.at(cell)), { initialPersistence: true });
    this.spawned.push(entity);
    return entity;
  }

  /** Walled in and roofed, so that neither it nor its drops can fall to the ground. */
  *pennedPig(): Steps<Entity> {
    this.fill([0, 0, 0], [2, 3, 2], STONE);
    this.fill(PEN, [1, 2, 1], "minecraft:air");
    const pig = this.spawn("minecraft:pig", PEN);
    yield* waitTicks(LANDING_TICKS);
    return pig;
  }

  /** Without a box, the whole area. */
  empty(box?: Box): void {
    for (const entity of this.spawned.splice(0)) if (entity.isValid) entity.remove();
    this.scratch.empty(this.area, box);
  }

  removeEntities(): void {
    this.scratch.removeEntities(this.area);
  }
}
