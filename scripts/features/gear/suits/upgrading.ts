/** What the modification table's processes need besides their input. */
import { MOD_IDS, tierOfPiece } from "../../../content/suits.ts";
import { say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { EMPTY_PROJECTOR } from "../../../rules/field-projector.ts";
import { addStock, type Process } from "../../../rules/production.ts";
import { CHEST, isPowered } from "../../../rules/suits.ts";
import { formatTicks } from "../../../rules/units.ts";
import {
  deadlinesIn,
  nextProcess,
  setDeadlines,
  stalled,
  type Behaviour,
  type Machine,
  type Machines,
} from "../../industry/index.ts";
import { Chestplate } from "./chestplate.ts";

function riceniteFor(process: Process | undefined): number {
  return process?.fromCryostat ? (process.takes[process.fromCryostat] ?? 0) : 0;
}

export function upgradingBehaviour({ clock }: Platform, machines: Machines): Behaviour {
  const liveIn = (cryostat: Machine): number[] => deadlinesIn(cryostat, clock.now).filter((tick) => tick > clock.now);
  const adjacentCryostat = ({ place }: Machine, units: number): Machine | undefined =>
    machines
      .adjacentTo(place)
      .find((other) => other.record.type === "cryostat" && liveIn(other).length >= units && machines.isPresent(other));

  const isPoweredPlate = (typeId: string): boolean => isPowered(tierOfPiece(typeId, CHEST));
  // The table can take over a charge and modifications, but not a reboot or a record that this release cannot read.
  const whyRefused = (plate: Chestplate | undefined): Line | undefined => {
    if (!plate || plate.hasUnreadable) return say("energatives.gear.unreadable");
    const ticksLeft = plate.state.upAt - clock.now;
    return ticksLeft > 0 ? say("energatives.gear.still_rebooting", formatTicks(ticksLeft)) : undefined;
  };

  return {
    // A player holds one in order to fit modifications.
    keepsInHand: isPoweredPlate,
    whyRefused: (stack) => (isPoweredPlate(stack.typeId) ? whyRefused(Chestplate.of(stack, stack.typeId)) : undefined),
    // An upgrade uses the chestplate up, so its charge and modifications are set down here.
    receive(table, stack, typeId) {
      const plate = Chestplate.of(stack, typeId);
      if (!plate) return !isPoweredPlate(typeId);
      const { state } = plate;
      if (whyRefused(plate)) return false;
      const mods = Object.fromEntries(state.mods.map((mod) => [MOD_IDS[mod], 1]));
      table.patch({ energy: table.record.energy + state.charge, outputs: addStock(table.record.outputs, mods) });
      plate.patch(EMPTY_PROJECTOR);
      stack.setLore([]);
      return true;
    },
    prepare(table) {
      const units = riceniteFor(nextProcess(table));
      if (units === 0 || adjacentCryostat(table, units)) return undefined;
      return stalled(say("energatives.gear.needs_cryostat", units));
    },
    onFinished(table, process) {
      const units = riceniteFor(process);
      const cryostat = units > 0 ? adjacentCryostat(table, units) : undefined;
      if (!cryostat) return;
      const cooled = deadlinesIn(cryostat, clock.now).filter((tick) => tick <= clock.now);
      setDeadlines(cryostat, [...cooled, ...liveIn(cryostat).slice(units)], clock.now);
      // Undoing the batch would not give the cryostat its Ricenite back, so both are saved together.
      table.save();
    },
  };
}
