import { world, type Player } from "@minecraft/server";
import { RICENITE } from "../../../content/elements.ts";
import { machineTypeOf } from "../../../content/machines/rows.ts";
import { knownItems } from "../../../platform/item-data.ts";
import { itemName, stockList } from "../../../platform/item-names.ts";
import { textBar } from "../../../platform/live-screens.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Element } from "../../../platform/screen-elements.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { placeOf } from "../../../platform/store.ts";
import { centerOf, distance } from "../../../rules/geometry.ts";
import { addStock, isEmpty, type Stock } from "../../../rules/production.ts";
import { formatTicks } from "../../../rules/units.ts";
import type { Subjects } from "../../core/index.ts";
import { deadlinesIn } from "../machines/contents.ts";
import type { Machine } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import { nextProcess, whatIsMissing } from "../machines/processing.ts";
import { capacityOf } from "../machines/reservoir.ts";
import type { MachineActions } from "./machine-actions.ts";
import { processLine, processName } from "./recipe-lines.ts";

/** A little more than a player can reach. */
export const PLAYER_REACH = 8;

function contentsLine(heading: Line, stock: Stock): Line {
  const known = knownItems(stock);
  return [heading, " ", isEmpty(known) ? say("energatives.machine.nothing") : stockList(known)];
}

export class MachineScreens {
  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly machines: Machines,
    private readonly actions: MachineActions,
  ) {
    // Not the block's own hook, which cannot tell a press from a held button. Sneaking places a block instead.
    world.beforeEvents.playerInteractWithBlock.subscribe((event) => {
      const { block, player } = event;
      if (event.cancel || !machineTypeOf(block.typeId) || isSimulated(player) || player.isSneaking) return;
      event.cancel = true;
      if (!event.isFirstEvent) return;
      platform.scheduler.defer("a machine's screen", () => {
        if (!player.isValid || !block.isValid) return;
        const machine = machines.reconcile(block);
        if (machine) this.open(machine, player);
        else if (machines.isNewer(placeOf(block))) platform.hints.show(player, say("energatives.saved.newer"));
      });
    });
  }

  private open(machine: Machine, player: Player): void {
    const subject = this.subjects.ofPlayer(player);
    const isInReach = (): boolean => {
      subject.locate();
      return (
        subject.dimension === machine.dimension &&
        distance(subject.chest, centerOf(machine.place)) <= PLAYER_REACH &&
        subject.isAlive()
      );
    };
    this.platform.screens.open(player, {
      title: itemName(machine.row.id),
      isValid: () => isInReach() && this.machines.isPresent(machine),
      elements: [
        ...this.machines.behavioursOf(machine.record.type).flatMap(({ header }) => header?.(machine, player) ?? []),
        { text: () => joined(this.readings(machine, player), "\n§r") },
        ...this.machines.behavioursOf(machine.record.type).flatMap(({ controls }) => controls?.(machine, player) ?? []),
        ...this.controls(machine, player),
      ],
    });
  }

  private headline(machine: Machine): Line {
    const hasProcesses = machine.processes.length > 0;
    if (hasProcesses && machine.record.isHalted) return ["§e", say("energatives.machine.redstone")];
    const isWaiting = hasProcesses && !nextProcess(machine);
    const [own] = this.machines.behavioursOf(machine.record.type).flatMap(({ status }) => status?.(machine) ?? []);
    const status = own ?? (isWaiting ? whatIsMissing(machine) : machine.status);
    if (status.isWorking) return ["§a", say("energatives.machine.working")];
    return status.reason ? ["§e", status.reason] : say("energatives.machine.ready");
  }

  private chargeLines(machine: Machine): Line[] {
    const [{ store }, { energy }] = [machine.row, machine.record];
    const onNetwork = this.machines.grid.networkAt(machine.place).charge();
    const capacity = capacityOf(machine, this.platform);
    const own = [say("energatives.machine.charge", Math.floor(energy), capacity), ` ${textBar(energy / capacity)}`];
    return [
      ...(store && store !== "endless" ? [own] : []),
      onNetwork === Infinity
        ? say("energatives.machine.endless")
        : say("energatives.machine.network", Math.floor(onNetwork)),
    ];
  }

  private readings(machine: Machine, player: Player): Line[] {
    const { job, inputs, outputs, hot, frozenAt, chosen, type } = machine.record;
    const now = this.platform.clock.now;
    const [soonest] = frozenAt === undefined ? deadlinesIn(machine, now) : [];
    const process = machine.processes.find(({ id }) => id === chosen);
    const contents = [
      contentsLine(say("energatives.machine.input"), inputs),
      contentsLine(say("energatives.machine.output"), addStock(outputs, { [RICENITE.dust.id]: hot.length })),
    ];
    return [
      this.headline(machine),
      ...(job ? [say("energatives.machine.progress", textBar(job.done))] : []),
      ...this.machines.behavioursOf(type).flatMap(({ readings }) => readings?.(machine, player) ?? []),
      ...(soonest === undefined ? [] : [say("energatives.machine.cools_in", formatTicks(Math.max(0, soonest - now)))]),
      ...this.chargeLines(machine),
      ...(process ? [[say("energatives.machine.chosen"), " ", processName(process)]] : []),
      ...(isEmpty(machine.limits()) ? [] : contents),
    ];
  }

  private controls(machine: Machine, player: Player): Element[] {
    if (isEmpty(machine.limits())) return [];
    const { actions } = this;
    const listed = machine.processes.filter(({ variantOf }) => variantOf === undefined);
    const recipes = listed.flatMap((process): Element[] => [
      { button: processName(process), press: () => actions.choose(machine, player, process) },
      { text: processLine(process, this.platform.settings.balance) },
    ]);
    const anyRecipe = {
      button: say("energatives.machine.any_recipe"),
      press: () => machine.patch({ chosen: undefined }),
    };
    return [
      { button: say("energatives.machine.take_output"), press: () => actions.takeOutput(machine, player) },
      { button: say("energatives.machine.load_held"), press: () => actions.loadHeld(machine, player) },
      { button: say("energatives.machine.take_input"), press: () => actions.takeInput(machine, player) },
      ...(listed.length > 0
        ? ["divider" as const, { text: say("energatives.machine.recipes") }, ...recipes, anyRecipe]
        : []),
    ];
  }
}
