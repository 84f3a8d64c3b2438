/**
 * A unit of Viercite stays in the input until it has burnt through, so its mass is always in the record. Its metal dust
 * goes at the start, so taking the Viercite back and rebuilding the controller is no free power.
 */
import { ALLENITE, VIERCITE } from "../../../content/elements.ts";
import { GOODS } from "../../../content/goods.ts";
import { say, type Phrase } from "../../../platform/messages.ts";
import { addStock, hasRoomFor, subtractStock, type Stock } from "../../../rules/production.ts";
import { isWasteNext, type ReactorRules } from "../../../rules/reactor.ts";
import type { Machine } from "../machines/machine.ts";
import { COMPLETE } from "../machines/processing.ts";
import type { ReactorState } from "./state.ts";

export const ONE_WASTE: Stock = { [GOODS.waste]: 1 };

function productOf({ sinceWaste }: ReactorState, rules: ReactorRules): Stock {
  return isWasteNext(sinceWaste, rules) ? ONE_WASTE : { [ALLENITE.ingot.id]: 1 };
}

/** Why the injectors are shut, if they are. */
export function whyNotFed({ record }: Machine, state: ReactorState, rules: ReactorRules): Phrase | undefined {
  const { inputs, outputs, isHalted } = record;
  if (isHalted) return say("energatives.machine.redstone");
  if (state.isCut) return say("energatives.reactor.feed_cut");
  if (!inputs[VIERCITE.dust.id] || (state.burnt === 0 && !inputs[GOODS.metalDust]))
    return say("energatives.reactor.no_fuel");
  return hasRoomFor(productOf(state, rules), outputs) ? undefined : say("energatives.machine.output_full");
}

/** Burns that share of a unit. It changes the machine's stocks, and returns the state for the caller to save. */
export function burn(machine: Machine, state: ReactorState, share: number, rules: ReactorRules): ReactorState {
  if (state.burnt === 0) machine.patch({ inputs: subtractStock(machine.record.inputs, { [GOODS.metalDust]: 1 }) });
  if (state.burnt + share < COMPLETE) return { ...state, burnt: state.burnt + share };
  const { inputs, outputs } = machine.record;
  machine.patch({
    inputs: subtractStock(inputs, { [VIERCITE.dust.id]: 1 }),
    outputs: addStock(outputs, productOf(state, rules)),
  });
  return { ...state, burnt: 0, sinceWaste: isWasteNext(state.sinceWaste, rules) ? 0 : state.sinceWaste + 1 };
}

/** Moves one kind of its output straight into those machines, as far as they have room. */
export function transferOutput(reactor: Machine, itemId: string, targets: readonly Machine[]): void {
  for (const target of targets) {
    const count = Math.min(reactor.record.outputs[itemId] ?? 0, target.roomFor(itemId));
    if (count === 0) continue;
    reactor.patch({ outputs: subtractStock(reactor.record.outputs, { [itemId]: count }) });
    target.patch({ inputs: addStock(target.record.inputs, { [itemId]: count }) });
  }
}
