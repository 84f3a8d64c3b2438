import { world, type Player } from "@minecraft/server";
import { RICENITE } from "../../../content/elements.ts";
import { splitSuits } from "../../../content/suits.ts";
import { machineTypeOf } from "../../../platform/design.ts";
import { isSpectator } from "../../../platform/game-modes.ts";
import { knownItems } from "../../../platform/item-data.ts";
import { itemName } from "../../../platform/item-names.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import { recipePicture } from "../../../platform/pictures.ts";
import type { Platform } from "../../../platform/platform.ts";
import { gauge, type Element } from "../../../platform/screen-elements.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { placeOf } from "../../../platform/store.ts";
import { centerOf, distance } from "../../../rules/geometry.ts";
import { addStock, isEmpty, type Stock } from "../../../rules/production.ts";
import { recipesOf, type MachineRecipe } from "../../../rules/recipes.ts";
import { formatTicks } from "../../../rules/units.ts";
import type { Subjects } from "../../core/index.ts";
import { deadlinesIn } from "../machines/contents.ts";
import type { Machine } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import { nextProcess } from "../machines/processing.ts";
import { capacityOf } from "../machines/reservoir.ts";
import type { MachineActions } from "./machine-actions.ts";
import { goodsList, productName, recipeLine, recipeName } from "./recipe-lines.ts";
import { chargeLine, percentDone, statusOf } from "./status.ts";

/** A little more than a player can reach. */
export const PLAYER_REACH = 8;

function contentsLine(heading: Line, stock: Stock): Line {
  const known = knownItems(stock);
  return [heading, " ", isEmpty(known) ? say("energatives.machine.nothing") : goodsList(known)];
}

function textOf(lines: () => readonly Line[]): Element {
  let shown: readonly Line[] = [];
  return { visible: () => (shown = lines()).length > 0, text: () => joined(shown, "\n§r") };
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
        if (!machine && machines.isNewer(placeOf(block))) platform.hints.show(player, say("energatives.saved.newer"));
        if (!machine || isSpectator(player) || !subjects.ofPlayer(player).isAlive()) return;
        const outcome = actions.click(machine, player);
        if (outcome !== "loaded") this.open(machine, player, outcome.refusal);
      });
    });
  }

  private open(machine: Machine, player: Player, refusal: Line | undefined): void {
    const subject = this.subjects.ofPlayer(player);
    const isInReach = (): boolean => {
      subject.locate();
      return (
        subject.dimension === machine.dimension &&
        distance(subject.chest, centerOf(machine.place)) <= PLAYER_REACH &&
        subject.isAlive()
      );
    };
    const behaviours = this.machines.behavioursOf(machine.record.type);
    const recipes = recipesOf(machine.processes);
    this.platform.screens.open(player, {
      title: itemName(machine.row.id),
      topic: machine,
      isValid: () => isInReach() && this.machines.isPresent(machine),
      elements: [
        ...behaviours.flatMap(({ header }) => header?.(machine, player) ?? []),
        textOf(() => {
          const { headline, advice } = statusOf(machine, behaviours);
          return advice ? [headline, ["§7", advice]] : [headline];
        }),
        ...this.progress(machine),
        ...behaviours.flatMap(({ gauges }) => gauges?.(machine) ?? []),
        textOf(() => behaviours.flatMap(({ readings }) => readings?.(machine, player) ?? [])),
        ...this.power(machine),
        ...behaviours.flatMap(({ controls }) => controls?.(machine, player) ?? []),
        ...this.contents(machine, player, refusal),
        ...this.recipes(machine, player, recipes),
      ],
    });
  }

  /** Always shown, so that the buttons stay where they are between two batches. */
  private progress(machine: Machine): Element[] {
    if (machine.processes.length === 0) return [];
    const text = (): Line => {
      const process = nextProcess(machine);
      const figure = say("energatives.machine.progress", percentDone(machine));
      return process ? [figure, " §7- §r", productName(process)] : figure;
    };
    return gauge("progress", text, () => machine.record.job?.done ?? 0);
  }

  private power(machine: Machine): Element[] {
    const { store } = machine.row;
    const network = (): Line => {
      const charge = this.machines.grid.networkAt(machine.place).charge();
      if (charge === Infinity) return say("energatives.machine.endless");
      return say("energatives.machine.network", Math.floor(charge));
    };
    const share = (): number => machine.record.energy / capacityOf(machine, this.platform);
    const own = store && store !== "endless" ? gauge("reserve", () => chargeLine(machine, this.platform), share) : [];
    return [...own, { text: network }];
  }

  private contentLines(machine: Machine): Line[] {
    const { inputs, outputs, hot, frozenAt } = machine.record;
    const { now } = this.platform.clock;
    const [soonest] = frozenAt === undefined ? deadlinesIn(machine, now) : [];
    const made = addStock(outputs, { [RICENITE.dust.id]: hot.length });
    const onlyBurns = machine.processes.length > 0 && machine.processes.every(({ gives }) => isEmpty(gives));
    return [
      contentsLine(say("energatives.machine.input"), inputs),
      ...(onlyBurns && isEmpty(made) ? [] : [contentsLine(say("energatives.machine.output"), made)]),
      ...(soonest === undefined ? [] : [say("energatives.machine.cools_in", formatTicks(Math.max(0, soonest - now)))]),
      ...(hot.length > 0 ? [["§7", say("energatives.machine.hot_advice")]] : []),
    ];
  }

  private contents(machine: Machine, player: Player, refusal: Line | undefined): Element[] {
    if (isEmpty(machine.limits()) && machine.processes.length === 0) return [];
    const { actions, platform } = this;
    const { chosen, inputs } = machine.record;
    const isRefusalCurrent = (): boolean => machine.record.chosen === chosen && machine.record.inputs === inputs;
    const loadHeld = (): void => {
      const why = actions.loadHeld(machine, player);
      if (why) platform.screens.notify(player, ["§e", why]);
    };
    return [
      "divider",
      { text: () => joined(this.contentLines(machine), "\n§r") },
      ...(refusal ? [{ text: ["§e", refusal], visible: isRefusalCurrent }] : []),
      {
        button: say("energatives.machine.take_output"),
        visible: () => !isEmpty(knownItems(machine.record.outputs)),
        confirm: () => actions.warningBeforeTaking(player, machine.record.outputs),
        press: () => actions.takeOutput(machine, player),
      },
      {
        button: say("energatives.machine.load_held"),
        visible: () => actions.canLoadHeld(machine, player),
        press: loadHeld,
      },
      {
        button: say("energatives.machine.take_input"),
        visible: () => !isEmpty(knownItems(machine.record.inputs)),
        confirm: () => actions.warningBeforeTaking(player, machine.record.inputs),
        press: () => actions.takeInput(machine, player),
      },
    ];
  }

  private recipes(machine: Machine, player: Player, recipes: readonly MachineRecipe[]): Element[] {
    if (recipes.length === 0) return [];
    const { actions, platform } = this;
    const heading = (): Line => {
      const { chosen, isChained = false } = machine.record;
      const recipe = recipes.find(({ id, isChain }) => id === chosen && isChain === isChained);
      return recipe
        ? [say("energatives.machine.chosen"), " ", recipeName(recipe, recipes)]
        : ["§7", say("energatives.machine.recipes")];
    };
    const entry = (recipe: MachineRecipe): Element[] => {
      const image = recipePicture(machine.record.type, recipe);
      const takesSuit = splitSuits(recipe.takes).suits.length > 0;
      return [
        {
          button: recipeName(recipe, recipes),
          confirm: takesSuit ? () => actions.warningBeforeChoosing(machine, player, recipe) : undefined,
          press: () => platform.screens.notify(player, actions.choose(machine, player, recipe)),
        },
        ...(image ? [{ image }] : []),
        { text: recipeLine(recipe, platform.settings.balance) },
      ];
    };
    return [
      "divider",
      { text: heading },
      ...recipes.flatMap(entry),
      {
        button: say("energatives.machine.any_recipe"),
        visible: () => machine.record.chosen !== undefined,
        press: () => machine.patch({ chosen: undefined, isChained: undefined }),
      },
    ];
  }
}
