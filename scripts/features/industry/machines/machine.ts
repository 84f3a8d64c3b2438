/** One machine. Its record, in the store `machines`, is the only place where its items and its HE are. */
import type { Block, ItemStack } from "@minecraft/server";
import { RICENITE } from "../../../content/elements.ts";
import type { MachineRow, MachineType } from "../../../content/machines/rows.ts";
import { CachedDimension, typeIdOf } from "../../../platform/cached-dimension.ts";
import { MACHINE_TYPES, machineRow, PROCESSES } from "../../../platform/design.ts";
import { CUSTOM_STACKS, customStacksWithin, STOCK, type CustomStack } from "../../../platform/item-data.ts";
import { stackSize } from "../../../platform/item-entities.ts";
import type { Line } from "../../../platform/messages.ts";
import { PLACE_FIELDS, placeAt, type Place, type Store } from "../../../platform/store.ts";
import {
  between,
  isAmount,
  isBoolean,
  isNumber,
  isString,
  isTick,
  listOf,
  maybe,
  objectOf,
  oneOf,
  recordOf,
} from "../../../platform/validators.ts";
import { FACINGS, type Facing } from "../../../rules/multiblock.ts";
import { allowedProcesses, inputLimits, type Process, type Stock } from "../../../rules/production.ts";
import { chainTo, currentStep } from "../../../rules/recipes.ts";

const FULL_STACK = 64;

export interface MachineRecord extends Place {
  readonly type: MachineType;
  readonly facing: Facing;
  readonly inputs: Stock;
  /** The names and wear of those inputs that have any. */
  readonly marked?: readonly CustomStack[];
  readonly outputs: Stock;
  /** Ricenite is never in a stock: each unit is its deadline here. */
  readonly hot: readonly number[];
  /** While a cryostat has power, those deadlines move on from this tick. */
  readonly frozenAt?: number;
  readonly energy: number;
  /** `done` runs from 0 to 1. Its inputs stay in the input until it ends. */
  readonly job?: { readonly process: string; readonly done: number };
  readonly chosen?: string;
  /** Whether the machine also runs the steps that lead to the chosen process. */
  readonly isChained?: boolean;
  /** The id of the player who last loaded it. */
  readonly starter?: string;
  readonly isHalted?: boolean;
  /** For a behaviour's own numbers, such as a temperature. */
  readonly gauges: Readonly<Record<string, number>>;
}

/** A record whose type this release may not have. Such a record stays in the store, and no machine runs on it. */
export interface StoredMachine extends Omit<MachineRecord, "type"> {
  readonly type: string;
}

export function hasKnownType(record: StoredMachine): record is MachineRecord {
  return MACHINE_TYPES.includes(record.type);
}

export const MACHINE_RECORD = objectOf<StoredMachine>({
  ...PLACE_FIELDS,
  type: isString,
  facing: oneOf(FACINGS, "south"),
  inputs: STOCK,
  marked: maybe(CUSTOM_STACKS),
  outputs: STOCK,
  hot: listOf(isNumber),
  frozenAt: maybe(isTick),
  energy: isAmount,
  job: maybe(objectOf({ process: isString, done: between(0, 1) })),
  chosen: maybe(isString),
  isChained: maybe(isBoolean),
  starter: maybe(isString),
  isHalted: maybe(isBoolean),
  gauges: recordOf(isNumber),
});

export function blankRecord(place: Place, type: MachineType, facing: Facing): MachineRecord {
  return { ...place, type, facing, inputs: {}, outputs: {}, hot: [], energy: 0, gauges: {} };
}

/** The result of the last update. `reason` tells the player why the machine is not working, and `advice` what to do. */
export type Status =
  { readonly isWorking: true } | { readonly isWorking: false; readonly reason?: Line; readonly advice?: Line };

export const WORKING_STATUS: Status = { isWorking: true };

export function stalled(reason?: Line, advice?: Line): Status {
  return { isWorking: false, reason, advice };
}

/** Items that stack to 16, such as canisters, go in by 64 too, or they would hold every recipe to 16 batches. */
function fullLoad(itemId: string): number {
  return stackSize(itemId) > 1 ? FULL_STACK : 1;
}

type Choice = Pick<MachineRecord, "chosen" | "isChained">;

export class Machine {
  readonly place: Place;
  readonly dimension: CachedDimension;
  readonly row: MachineRow;
  readonly processes: readonly Process[];
  status: Status = stalled();
  /** The tick until which its chunk is taken to be running. */
  awakeUntil = 0;
  updates = 0;
  /** Cached, so that an update need not look the block up. */
  block: Block | undefined;
  /** Whether the block shows it working; unknown after a load. */
  shownAsWorking: boolean | undefined;
  /** Whether its HE has changed since its last update. */
  hasEnergyChanged = false;
  /** How often its redstone signal has been read since it last slept. */
  signalReads = 0;
  isRemoved = false;
  /** How many updates it has had since it was last saved. */
  unsavedUpdates = 0;
  private isSaved = true;
  /** For its present choice of process. */
  private knownLimits: Stock | undefined;
  /** The machines whose HE it has received since it was last saved. */
  private readonly suppliers = new Set<Machine>();

  constructor(
    private current: MachineRecord,
    private readonly store: Store<StoredMachine>,
    readonly receive: (stack: ItemStack, typeId: string) => boolean,
  ) {
    this.place = placeAt(current.dimension, current);
    this.dimension = CachedDimension.byId(current.dimension);
    this.row = machineRow(current.type);
    this.processes = PROCESSES[current.type] ?? [];
    // A process may have been removed, renamed or moved to another machine. A job's inputs are still in the input.
    const isMissing = (id: string): boolean => !this.processes.some((process) => process.id === id);
    if (current.job && isMissing(current.job.process)) this.current = { ...this.current, job: undefined };
    if (current.chosen !== undefined && isMissing(current.chosen))
      this.current = { ...this.current, chosen: undefined };
  }

  get record(): MachineRecord {
    return this.current;
  }

  /** Saved at the end of the tick, with every other change of that tick. */
  patch(changes: Partial<MachineRecord>): void {
    this.patchLazily(changes);
    this.save();
  }

  /** Only for a change that a restart may undo with no item lost and nothing gained. It waits for the next `save`. */
  patchLazily(changes: Partial<MachineRecord>): void {
    if (this.isRemoved) return;
    this.isSaved = false;
    const before = this.current;
    this.current = { ...before, ...changes };
    if (this.current.chosen !== before.chosen || this.current.isChained !== before.isChained)
      this.knownLimits = undefined;
    if (this.current.marked && changes.inputs) {
      const marked = customStacksWithin(changes.inputs, this.current.marked);
      this.current = { ...this.current, marked: marked.length > 0 ? marked : undefined };
    }
  }

  addSupplier(supplier: Machine): void {
    this.suppliers.add(supplier);
  }

  /** Its suppliers are saved with it, or a restart would give them back the HE that it has kept or used. */
  save(): void {
    if (!this.isSaved && !this.isRemoved) this.store.put(this.current);
    this.isSaved = true;
    this.unsavedUpdates = 0;
    for (const supplier of this.suppliers) {
      this.suppliers.delete(supplier);
      supplier.save();
    }
  }

  /** The id of the block at its place; `undefined` in an unloaded chunk. */
  currentTypeId(): string | undefined {
    const typeId = typeIdOf(this.block);
    if (typeId !== undefined) return typeId;
    this.block = this.dimension.blockAt(this.place);
    return this.block?.typeId;
  }

  private chainOf({ chosen, isChained }: Choice): Process[] | undefined {
    const target = isChained ? this.processes.find(({ id }) => id === chosen) : undefined;
    return target && chainTo(this.processes, target);
  }

  /** The processes whose ingredients it takes in. */
  acceptedProcesses(choice: Choice = this.current): Process[] {
    const ids = this.chainOf(choice)?.map(({ id }) => id) ?? [choice.chosen];
    return ids.flatMap((id) => allowedProcesses(this.processes, id));
  }

  /** Those that may start now. In a chain, that is one step. */
  runnableProcesses(): Process[] {
    const chain = this.chainOf(this.current);
    return allowedProcesses(this.processes, chain ? currentStep(chain, this.current.inputs)?.id : this.current.chosen);
  }

  /** Whether it would take the item with some recipe that it starts by itself, or with the chosen one. */
  hasUseFor(itemId: string): boolean {
    return itemId in this.limits() || itemId in inputLimits(allowedProcesses(this.processes, undefined));
  }

  /** How far ports fill the input. It is little, so that one machine does not starve the next. */
  limits(): Stock {
    return (this.knownLimits ??= { ...inputLimits(this.acceptedProcesses()), ...this.row.holds });
  }

  /** How far a player can fill the input: a stack of each item. */
  capacity(choice: Choice = this.current): Stock {
    const held = Object.entries(this.row.holds ?? {}).map(
      ([id, count]) => [id, Math.max(count, fullLoad(id))] as const,
    );
    return { ...inputLimits(this.acceptedProcesses(choice), fullLoad), ...Object.fromEntries(held) };
  }

  roomFor(itemId: string, limits: Stock = this.limits()): number {
    const held = itemId === RICENITE.dust.id ? this.current.hot.length : (this.current.inputs[itemId] ?? 0);
    return Math.max(0, (limits[itemId] ?? 0) - held);
  }
}
