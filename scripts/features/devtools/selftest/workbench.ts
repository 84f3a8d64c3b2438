/** Empty, loaded space to build in, with cells counted from its corner. It needs nothing else of the add-on. */
import { BlockVolume, type Block, type Container, type Dimension, type Entity } from "@minecraft/server";
import type { Budget } from "../../../platform/budget.ts";
import { permutationOf, type BlockStates, type CachedDimension } from "../../../platform/cached-dimension.ts";
import { bottomCenterOf, offset, type Point } from "../../../rules/geometry.ts";
import { waitTicks, type Steps } from "./check.ts";

export type Cell = readonly [x: number, y: number, z: number];

export const STONE = "minecraft:stone";
/** The cell in which `pennedPig` stands. */
export const PEN: Cell = [1, 1, 1];
/** A real server has let a pig be hurt this soon after its spawn. */
const LANDING_TICKS = 2;

export class Workbench {
  /** Tracked here, since a query may miss dead entities. */
  private readonly spawned: Entity[] = [];

  constructor(
    readonly dimension: CachedDimension,
    private readonly origin: Point,
    private readonly budget: Pick<Budget, "spend">,
  ) {}

  get native(): Dimension {
    return this.dimension.native;
  }

  at(cell: Cell): Point {
    return offset(this.origin, ...cell);
  }

  cellOf({ x, y, z }: Point): Cell {
    return [x - this.origin.x, y - this.origin.y, z - this.origin.z];
  }

  volume(from: Cell, to: Cell): BlockVolume {
    return new BlockVolume(this.at(from), this.at(to));
  }

  block(cell: Cell): Block {
    const block = this.dimension.blockAt(this.at(cell));
    if (!block) throw new Error("the scratch area is no longer loaded");
    return block;
  }

  set(cell: Cell, id: string, states?: BlockStates): Block {
    const block = this.block(cell);
    block.setPermutation(permutationOf(id, states));
    this.budget.spend(1, 4);
    return block;
  }

  /** Returns the number of cells that changed. */
  fill(from: Cell, to: Cell, id: string): number {
    const changed = this.native.fillBlocks(this.volume(from, to), id).getCapacity();
    this.budget.spend(changed, 3);
    return changed;
  }

  chest(cell: Cell = [0, 0, 0]): Container {
    const block = this.set(cell, "minecraft:chest", { "minecraft:cardinal_direction": "south" });
    const container = block.getComponent("minecraft:inventory")?.container;
    if (!container) throw new Error("a chest has no inventory component");
    return container;
  }

  /** Persistent, or it would despawn with no player near. */
  spawn(type: string, cell: Cell = PEN): Entity {
    const entity = this.native.spawnEntity(type, bottomCenterOf(this.at(cell)), { initialPersistence: true });
    this.spawned.push(entity);
    return entity;
  }

  /** Walled in and roofed, so that neither it nor its drops can fall to the ground. */
  *pennedPig(): Steps<Entity> {
    this.fill([0, 0, 0], [2, 3, 2], STONE);
    this.fill(PEN, [1, 2, 1], "minecraft:air");
    const pig = this.spawn("minecraft:pig");
    yield* waitTicks(LANDING_TICKS);
    return pig;
  }

  removeSpawned(): void {
    for (const entity of this.spawned.splice(0)) if (entity.isValid) entity.remove();
  }
}
