import type { ItemStack, Player } from "@minecraft/server";
import type { Line } from "../../../platform/messages.ts";
import type { Element } from "../../../platform/screen-elements.ts";
import type { Process } from "../../../rules/production.ts";
import type { Machine, Status } from "./machine.ts";

/** What a machine does beyond its processes. Several may be added to one type; each member is optional. */
export interface Behaviour {
  /** Once a second while its chunk runs, in place of the processes. */
  readonly run?: (machine: Machine) => Status;
  /** If true, `run` is skipped, and so is the block check before it. */
  readonly isIdle?: (machine: Machine) => boolean;
  /** Sees a stack for which there is room, just before it is taken, and may change it. `false` refuses it. */
  readonly receive?: (machine: Machine, stack: ItemStack, typeId: string) => boolean;
  /** Tells a player why `receive` would refuse the stack. It changes nothing. */
  readonly whyRefused?: (stack: ItemStack) => Line | undefined;
  /** If true, a click with that item opens the screen and does not load it. */
  readonly keepsInHand?: (typeId: string) => boolean;
  /** Asked each second in which a process could go on. A status holds the process back. */
  readonly prepare?: (machine: Machine) => Status | undefined;
  /** Called after every update, whatever its result. */
  readonly afterUpdate?: (machine: Machine) => void;
  readonly onFinished?: (machine: Machine, process: Process) => void;
  readonly onOutputTaken?: (machine: Machine, player: Player, itemId: string) => void;
  /** Before its contents are spilled; it may change them. */
  readonly onRemoved?: (machine: Machine) => void;
  /** What a player is told in place of the last update's status. */
  readonly status?: (machine: Machine) => Status | undefined;
  /** Goes above everything else on the screen. */
  readonly header?: (machine: Machine, player: Player) => readonly Element[];
  /** Go under the status and the progress. */
  readonly gauges?: (machine: Machine) => readonly Element[];
  readonly readings?: (machine: Machine, player: Player) => readonly Line[];
  /** Buttons work only while the machine exists and the player is alive and near. */
  readonly controls?: (machine: Machine, player: Player) => readonly Element[];
}
