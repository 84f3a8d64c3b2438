/** The HUD's line about the machine that a player looks at. */
import { isFresh } from "../../../platform/cache.ts";
import { renewed, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { firstBlockOnRay, stepsToCover } from "../../../platform/rays.ts";
import { placeAt } from "../../../platform/store.ts";
import { PerSubject, type PlayerSubject } from "../../core/index.ts";
import { glanceLine, type Machine, type Machines } from "../../industry/index.ts";

/** As far as a player can use a block. */
const SIGHT_BLOCKS = 6;
const POLL_TICKS = 10;

interface Glance {
  machine?: Machine;
  line?: Line;
  /** The player's position and direction at the last ray, and its tick. */
  pose?: string;
  castAt: number;
}

export class MachineLines {
  private readonly glances = new PerSubject<Glance>(() => ({ castAt: 0 }));

  constructor(
    private readonly platform: Platform,
    private readonly machines: Machines,
  ) {}

  /** It costs no call unless a machine is within reach. The same object while it says the same. */
  lineFor(subject: PlayerSubject): Line | undefined {
    const glance = this.glances.of(subject);
    if (!subject.isDueEvery(POLL_TICKS)) return glance.line;
    if (this.machines.isAnyNear(subject.place, SIGHT_BLOCKS + 2)) this.look(subject, glance);
    else glance.machine = glance.pose = undefined;
    const machine = glance.machine;
    glance.line =
      machine?.isRemoved === false
        ? renewed(glance.line, glanceLine(machine, this.machines, this.platform))
        : undefined;
    return glance.line;
  }

  private look({ player, dimension, position }: PlayerSubject, glance: Glance): void {
    const [direction, tick] = [player.getViewDirection(), this.platform.clock.played];
    const pose = JSON.stringify([position, direction]);
    // While the player is still, only a block that comes or goes can change what is in view.
    if (pose === glance.pose && isFresh("machineInView", glance.castAt, tick)) return;
    [glance.pose, glance.castAt] = [pose, tick];
    const { x, y, z } = direction;
    const maxDistance = stepsToCover({ x: x * SIGHT_BLOCKS, y: y * SIGHT_BLOCKS, z: z * SIGHT_BLOCKS });
    const block = firstBlockOnRay(dimension, player.getHeadLocation(), direction, { maxDistance });
    glance.machine = block && this.machines.at(placeAt(dimension.id, block.location));
  }
}
