import type { Block } from "@minecraft/server";
import { MACHINE_COMPONENT } from "../../../content/machines/rows.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import { placeOf } from "../../../platform/store.ts";
import type { Machines } from "./machines.ts";

interface Context {
  readonly machines: Machines;
}

function reconcile({ machines }: Context, block: Block): void {
  machines.reconcile(block);
}

export const MACHINE_HOOKS: BlockHooks<Context> = {
  name: MACHINE_COMPONENT,
  // A tick cannot wait, because it keeps its machine awake.
  admits: ({ machines }, event, hookName) =>
    (hookName !== "onPlace" && hookName !== "onBreak") || machines.backlog.admits(event),
  queue: ({ machines }, hookName) => (hookName === "onRedstoneUpdate" ? machines.signals : undefined),
  onTick: reconcile,
  onPlace({ machines }, block, { previousBlock }) {
    // A state change may raise this hook too. Any other record here is from a machine that was removed with no event.
    const old = previousBlock.type.id === block.typeId ? undefined : machines.at(placeOf(block));
    if (old) machines.remove(old);
    machines.reconcile(block);
  },
  onBreak: reconcile,
  onRedstoneUpdate({ machines }, block, { powerLevel }) {
    const machine = machines.reconcile(block);
    if (machine) machines.setHalted(machine, powerLevel > 0);
  },
};
