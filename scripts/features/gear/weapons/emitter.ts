/** The stationary Ricenite emitter. Its gauge `seconds` is the fire left from the last unit that it took. */
import { COOLED } from "../../../content/elements.ts";
import { PARTICLES } from "../../../content/media.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { centerOf } from "../../../rules/geometry.ts";
import { addStock, hasRoomFor } from "../../../rules/production.ts";
import { classBehind } from "../../../rules/shielding.ts";
import { isInCone } from "../../../rules/weapons.ts";
import { drawRay, type Damage, type Subject } from "../../core/index.ts";
import {
  coolExpired,
  deadlinesIn,
  setDeadlines,
  stalled,
  WORKING_STATUS,
  type Behaviour,
  type Machine,
  type Machines,
  type Status,
} from "../../industry/index.ts";
import type { Walls } from "../../radiation/index.ts";
import type { Suits } from "../suits/suits.ts";
import type { Targets } from "./targets.ts";

const SPENT_UNIT = { [COOLED.dust.id]: 1 };

function secondsLeft({ record }: Machine): number {
  return record.gauges["seconds"] ?? 0;
}

interface Dependencies {
  readonly machines: Machines;
  readonly suits: Suits;
  readonly damage: Damage;
  readonly walls: Walls;
}

export function emitterBehaviour(
  platform: Platform,
  targets: Targets,
  { machines, suits, damage, walls }: Dependencies,
): Behaviour {
  const { clock, settings } = platform;

  function stockedCryostat({ place }: Machine): Machine | undefined {
    return machines.adjacentTo(place).find((other) => {
      if (other.record.type !== "cryostat" || other.record.hot.length === 0) return false;
      if (!machines.isPresent(other)) return false;
      coolExpired(other, clock.now);
      return other.record.hot.length > 0;
    });
  }

  function victimsOf({ dimension, place, record }: Machine): Subject[] {
    const [lens, { weapons, shielding }] = [centerOf(place), settings.balance];
    return targets
      .around(dimension, lens, weapons.emitter.range)
      .filter((entity) => isInCone(lens, record.facing, weapons.emitter, entity.getAABB().center))
      .flatMap((entity) => targets.victim(entity) ?? [])
      .filter(({ chest }) => classBehind(5, walls.coverBetween(dimension, lens, chest), shielding) === 5);
  }

  /** The unit turns to mixture as it is taken, so that no mass is ever between the two records. */
  function burnUnit(emitter: Machine, cryostat: Machine): void {
    setDeadlines(cryostat, deadlinesIn(cryostat, clock.now).slice(1), clock.now);
    const seconds = settings.balance.weapons.emitter.fuel_seconds;
    emitter.patch({ outputs: addStock(emitter.record.outputs, SPENT_UNIT), gauges: { seconds } });
  }

  function run(emitter: Machine): Status {
    if (emitter.record.isHalted) return stalled(say("energatives.machine.redstone"));
    const isSpent = secondsLeft(emitter) <= 0;
    const cryostat = isSpent ? stockedCryostat(emitter) : undefined;
    if (isSpent && !cryostat) return stalled(say("energatives.emitter.no_ricenite"));
    if (isSpent && !hasRoomFor(SPENT_UNIT, emitter.record.outputs))
      return stalled(say("energatives.machine.output_full"));
    const victims = victimsOf(emitter);
    if (victims.length === 0) return stalled(say("energatives.emitter.no_target"));

    if (cryostat) burnUnit(emitter, cryostat);
    emitter.patch({ gauges: { seconds: secondsLeft(emitter) - 1 } });
    const rules = settings.balance.weapons.emitter;
    for (const victim of victims) {
      drawRay(emitter.dimension, PARTICLES.riceniteRay, centerOf(emitter.place), victim.chest);
      suits.drain(victim, rules.drain);
      damage.pierce(victim, rules.damage);
    }
    return WORKING_STATUS;
  }

  return {
    run,
    readings: (emitter) => (secondsLeft(emitter) > 0 ? [say("energatives.emitter.fuel", secondsLeft(emitter))] : []),
  };
}
