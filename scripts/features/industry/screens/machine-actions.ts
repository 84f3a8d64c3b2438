/** What a player does at a machine. Each action reads the stock afresh and moves it within the one call. */
import { ItemLockMode, type Player } from "@minecraft/server";
import { SOUNDS } from "../../../content/media.ts";
import { give } from "../../../platform/giving.ts";
import { canKeep, isPlain, knownItems, stacksOfStock, unknownItems } from "../../../platform/item-data.ts";
import { itemName } from "../../../platform/item-names.ts";
import { say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { playerSlots } from "../../../platform/slots.ts";
import { centerOf } from "../../../rules/geometry.ts";
import { addStock, subtractStock, type Stock } from "../../../rules/production.ts";
import { batchesIn, needsFor, waysToMake, type MachineRecipe } from "../../../rules/recipes.ts";
import { handOf, movableStacks, stockOf, type Held, type Subjects } from "../../core/index.ts";
import {
  takingWarning,
  undressingWarning,
  type RiceniteStacks,
  type WarningDependencies,
} from "../../radiation/index.ts";
import type { Behaviour } from "../machines/behaviour.ts";
import { loadFrom } from "../machines/contents.ts";
import type { Machine } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import { reuseOutput } from "../machines/processing.ts";
import { goodsList } from "./recipe-lines.ts";

export interface ActionDependencies extends WarningDependencies {
  readonly subjects: Subjects;
  readonly machines: Machines;
  readonly riceniteStacks: RiceniteStacks;
}

/** What a recipe's button would load. */
interface Load {
  readonly recipe: MachineRecipe;
  readonly batches: number;
  /** What the input should hold afterwards. */
  readonly wanted: Stock;
  readonly sources: readonly Held[];
  readonly takesWorn: boolean;
}

function wornBy(player: Player): Held[] {
  return playerSlots(player).armour.flatMap((slot) => {
    const stack = slot.read();
    return stack?.lockMode === ItemLockMode.none ? [{ slot, stack }] : [];
  });
}

export class MachineActions {
  constructor(
    private readonly platform: Platform,
    private readonly deps: ActionDependencies,
  ) {}

  /** `loaded`, or why the machine refused something that it has a use for. Otherwise the click was for the screen. */
  click(machine: Machine, player: Player): "loaded" | { readonly refusal?: Line } {
    const typeId = handOf(player)?.stack.typeId;
    if (typeId === undefined || !machine.hasUseFor(typeId)) return {};
    if (this.behavioursOf(machine).some(({ keepsInHand }) => keepsInHand?.(typeId))) return {};
    const refusal = this.loadHeld(machine, player);
    return refusal === undefined ? "loaded" : { refusal };
  }

  canLoadHeld(machine: Machine, player: Player): boolean {
    const typeId = handOf(player)?.stack.typeId;
    return typeId !== undefined && machine.roomFor(typeId, machine.capacity()) > 0;
  }

  /** Returns why nothing went in. */
  loadHeld(machine: Machine, player: Player): Line | undefined {
    const [held, capacity] = [handOf(player), machine.capacity()];
    if (!held) return say("energatives.screen.outdated");
    const { typeId } = held.stack;
    if (!capacity[typeId]) return [say("energatives.machine.not_in_recipe"), " ", itemName(typeId)];
    if (machine.roomFor(typeId, capacity) === 0) return [say("energatives.machine.input_full"), " ", itemName(typeId)];
    const refusal = this.whyRefused(machine, held);
    if (refusal) return refusal;
    return this.load(machine, player, [held], capacity) ? undefined : say("energatives.machine.refused");
  }

  /** Asks only if the recipe takes the suit off a player who needs it. */
  warningBeforeChoosing(machine: Machine, player: Player, recipe: MachineRecipe): Line | undefined {
    const { takesWorn, wanted, sources } = this.planLoad(machine, player, recipe);
    if (!takesWorn) return undefined;
    const kept = subtractStock(stockOf(sources), subtractStock(wanted, machine.record.inputs));
    return undressingWarning(this.deps, this.deps.subjects.ofPlayer(player), kept);
  }

  /** Chooses the recipe and loads every whole batch that the player has. Returns the answer for the screen. */
  choose(machine: Machine, player: Player, chosen: MachineRecipe): Line {
    const { recipe, batches, wanted, sources } = this.planLoad(machine, player, chosen);
    machine.patch({ chosen: chosen.id, isChained: chosen.isChain || undefined, starter: player.id });
    const running = machine.processes.find(({ id }) => id === machine.record.job?.process);
    if (running && !running.makesPower && !machine.acceptedProcesses().includes(running))
      machine.patch({ job: undefined });

    const needed = sources.filter(({ stack }) => machine.roomFor(stack.typeId, wanted) > 0);
    // One refused piece stops the whole load, or the player would be left in half a suit.
    const [refusal] = needed.flatMap((held) => [this.whyRefused(machine, held)].filter((line) => line !== undefined));
    const hasLoaded = refusal === undefined && this.load(machine, player, needed, wanted);
    reuseOutput(machine);
    if (refusal) return ["§e", refusal];

    const stored = addStock(machine.record.inputs, machine.record.outputs);
    const ready = batchesIn(recipe, stored);
    if (ready > 0 && (hasLoaded || batches > 0)) {
      const key = hasLoaded ? "energatives.machine.loaded" : "energatives.machine.nothing_more";
      return [hasLoaded ? "§a" : "§e", say(key, ready)];
    }
    return ["§e", say("energatives.machine.not_carried"), " ", goodsList(subtractStock(needsFor(recipe, 1), stored))];
  }

  warningBeforeTaking(player: Player, stock: Stock): Line | undefined {
    return takingWarning(this.deps, this.deps.subjects.ofPlayer(player), stock);
  }

  /** Live Ricenite is never handed over: it would kill. */
  takeOutput(machine: Machine, player: Player): void {
    const { outputs } = machine.record;
    machine.patch({ outputs: unknownItems(outputs) });
    for (const stack of stacksOfStock(outputs)) give(player, stack);
    for (const { onOutputTaken } of this.behavioursOf(machine)) {
      for (const id of Object.keys(knownItems(outputs))) onOutputTaken?.(machine, player, id);
    }
  }

  takeInput(machine: Machine, player: Player): void {
    const { inputs, marked } = machine.record;
    machine.patch({ inputs: unknownItems(inputs) });
    for (const stack of stacksOfStock(inputs, marked)) give(player, stack);
  }

  private behavioursOf({ record }: Machine): readonly Behaviour[] {
    return this.deps.machines.behavioursOf(record.type);
  }

  private whyRefused(machine: Machine, { stack }: Held): Line | undefined {
    if (stack.lockMode !== ItemLockMode.none) return say("energatives.machine.locked");
    if (!isPlain(stack, stack.typeId) && !canKeep(machine.record.marked ?? [], stack))
      return say("energatives.machine.too_many_names");
    return this.behavioursOf(machine)
      .map(({ whyRefused }) => whyRefused?.(stack))
      .find((line) => line !== undefined);
  }

  /** With less than a batch it loads what there is. The worn suit is taken only if it completes the first batch. */
  private planLoad(machine: Machine, player: Player, chosen: MachineRecipe): Load {
    const { inputs, outputs } = machine.record;
    const capacity = machine.capacity({ chosen: chosen.id, isChained: chosen.isChain });
    const bestFrom = (sources: readonly Held[], takesWorn: boolean): Load => {
      const stock = addStock(addStock(inputs, outputs), stockOf(sources));
      const loads = waysToMake(chosen, machine.processes).map((recipe) => {
        const batches = Math.min(batchesIn(recipe, stock), batchesIn(recipe, capacity));
        // The machine helps itself to its own output.
        return { recipe, batches, wanted: subtractStock(needsFor(recipe, Math.max(1, batches)), outputs) };
      });
      return { ...loads.reduce((best, next) => (next.batches > best.batches ? next : best)), sources, takesWorn };
    };
    const carried = bestFrom(movableStacks(player), false);
    if (carried.batches > 0) return carried;
    const withWorn = bestFrom([...carried.sources, ...wornBy(player)], true);
    return withWorn.batches > 0 ? withWorn : carried;
  }

  private load(machine: Machine, player: Player, sources: readonly Held[], limits: Stock): boolean {
    const { now } = this.platform.clock;
    const taken = sources.filter(({ slot }) => loadFrom(machine, slot, limits, this.deps.riceniteStacks, now)?.taken);
    if (taken.length === 0) return false;
    machine.patch({ starter: player.id });
    machine.dimension.native.playSound(SOUNDS.machineLoad, centerOf(machine.place));
    return true;
  }
}
