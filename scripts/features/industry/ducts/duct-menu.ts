/** A duct's menu says what ducts do, and sets the filters of the containers that this one touches. */
import { BlockTypes, world, type Player } from "@minecraft/server";
import { ActionFormData } from "@minecraft/server-ui";
import { COOLED, RICENITE } from "../../../content/elements.ts";
import { ARMS, DUCT } from "../../../content/machines/conduits.ts";
import { isSpectator } from "../../../platform/game-modes.ts";
import { knownItems } from "../../../platform/item-data.ts";
import { itemName } from "../../../platform/item-names.ts";
import { joined, say, toRaw, type Line, type Phrase } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { playerSlots } from "../../../platform/slots.ts";
import type { Place } from "../../../platform/store.ts";
import { EVERYTHING, type Filter } from "../../../rules/ducts.ts";
import { neighboursOf } from "../../core/index.ts";
import type { DuctContainer } from "./duct-container.ts";
import type { Layout } from "./duct-map.ts";
import type { Ducts } from "./ducts.ts";

const MAX_CHOICES = 64;

type Choice = readonly [label: Line, choose: () => void];

/** A container that touches the duct. */
interface Side {
  readonly cell: Place;
  readonly container: DuctContainer;
  readonly name: Line;
}

/** A filter may name an item of a pack that has been removed. */
function nameOf(id: string): Phrase | string {
  if (id === EVERYTHING) return say("energatives.duct.everything");
  return id in knownItems({ [id]: 1 }) ? itemName(id) : id;
}

export class DuctMenu {
  private readonly told = new Set<string>();

  constructor(
    private readonly platform: Platform,
    private readonly ducts: Ducts,
  ) {
    world.beforeEvents.playerInteractWithBlock.subscribe((event) => {
      const { block } = event;
      if (block.typeId !== DUCT || event.cancel) return;
      const { player, itemStack } = event;
      // A player who holds a block is building.
      if (isSimulated(player) || player.isSneaking || (itemStack && BlockTypes.get(itemStack.typeId))) return;
      event.cancel = true;
      if (!event.isFirstEvent) return;
      platform.scheduler.defer("a duct's menu", () => {
        if (player.isValid && block.isValid) this.open(player, ducts.map.conduits.reconcile(block));
      });
    });
    world.afterEvents.playerPlaceBlock.subscribe((event) => {
      if (ducts.map.isEmpty || !event.block.isValid || event.block.typeId !== DUCT) return;
      const { player } = event;
      if (isSimulated(player) || !player.isValid || this.told.has(player.id)) return;
      this.told.add(player.id);
      platform.hints.show(player, say("energatives.duct.hint"));
    });
  }

  private open(player: Player, duct: Place): void {
    const { map } = this.ducts;
    if (!map.has(duct) || isSpectator(player)) return;
    map.inspect(duct);
    const layout = this.ducts.refresh(duct);
    const sides = neighboursOf(duct).flatMap((cell, index): Side[] => {
      const [container, arm] = [map.containerAt(cell), ARMS[index]];
      if (!container || !arm) return [];
      return [{ cell, container, name: [itemName(container.typeId), " ", say(`energatives.duct.${arm}`)] }];
    });
    const containers = new Set([...layout.sources, ...layout.targets]).size;
    const summary = [say("energatives.duct.rules"), say("energatives.duct.joins", layout.machines.length, containers)];
    const [only] = sides;
    if (only && sides.length === 1) this.openFilter(player, layout, only, summary);
    else
      this.show(
        player,
        [...summary, say(only ? "energatives.duct.choose" : "energatives.duct.no_container")],
        sides.map((side) => [side.name, () => this.openFilter(player, layout, side, [])]),
      );
  }

  private openFilter(player: Player, layout: Layout, side: Side, summary: readonly Line[]): void {
    const { container, cell, name } = side;
    const { map } = this.ducts;
    if (!layout.targets.includes(container)) {
      this.show(player, [...summary, [name, ": ", say("energatives.duct.only_gives")]], []);
      return;
    }
    const filter = [...new Set(map.filters.of(container))];
    const change = (edit: (current: Filter) => Filter) => (): void => {
      // The container may have gone, or another player may have changed the filter, while the menu was open.
      const current = map.containerAt(cell);
      if (!current || !map.isPresent(current)) {
        this.show(player, [say("energatives.duct.no_container")], []);
        return;
      }
      map.filters.set(current, cell, [...new Set(edit(map.filters.of(current)))]);
      for (const half of current.cells) {
        map.conduits.updateAround(half);
        this.ducts.wakeAround(half);
      }
      this.openFilter(player, layout, side, []);
    };
    const offered = filter.length < MAX_CHOICES ? this.candidates(player, layout) : [];
    const state =
      filter.length > 0
        ? [say("energatives.duct.collects"), " ", joined(filter.map(nameOf), "§r, ")]
        : say("energatives.duct.no_filter");
    this.show(
      player,
      [...summary, [name, ": ", state], say("energatives.duct.choices")],
      [
        ...filter.map((id): Choice => [
          say("energatives.duct.remove", nameOf(id)),
          change((ids) => ids.filter((other) => other !== id)),
        ]),
        ...offered
          .filter((id) => !filter.includes(id))
          .map((id): Choice => [say("energatives.duct.add", nameOf(id)), change((ids) => [...ids, id])]),
      ],
    );
  }

  /** What the player carries, what the network's machines make, and what its containers hold. */
  private candidates(player: Player, { machines, sources }: Layout): string[] {
    const carried = playerSlots(player).inventory.flatMap((slot) => slot.read()?.typeId ?? []);
    const made = machines
      .flatMap((machine) => [...machine.acceptedProcesses(), { gives: machine.record.outputs }])
      .flatMap(({ gives }) => Object.keys(gives));
    const ids = [EVERYTHING, ...made, ...carried, ...sources.flatMap((source) => source.itemIds())];
    // Ricenite reaches a container only after it has cooled.
    return [...new Set(ids.map((id) => (id === RICENITE.dust.id ? COOLED.dust.id : id)))].slice(0, MAX_CHOICES);
  }

  private show(player: Player, paragraphs: readonly Line[], choices: readonly Choice[]): void {
    const form = new ActionFormData().title(toRaw(itemName(DUCT))).body(toRaw(joined(paragraphs, "§r\n\n")));
    for (const [label] of choices) form.button(toRaw(label));
    form.button(toRaw(say("energatives.duct.done")));
    this.platform.forms.open(player, form, (button) => choices[button]?.[1]());
  }
}
