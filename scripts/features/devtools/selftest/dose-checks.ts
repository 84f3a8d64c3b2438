/** The add-on itself, from a block to a mob's dose. Energite is the source, since it can kill nothing. */
import type { Entity } from "@minecraft/server";
import { ENERGITE, TELTNITE } from "../../../content/elements.ts";
import { say } from "../../../platform/messages.ts";
import { fieldSource } from "../../../rules/field.ts";
import { NO_COVER, type Cover } from "../../../rules/shielding.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { allTrue, skipped, TIMEOUT_TICKS, waitUntil, type Check, type Steps } from "./check.ts";
import type { Lab } from "./lab.ts";
import { PEN, STONE, type Cell } from "./workbench.ts";

const WALL: Cell = [2, 1, 1];
const SOURCE: Cell = [3, 1, 1];
const RANGE = 2;
/** A mob is updated once a second. */
const TWO_UPDATES_TICKS = 2 * TICKS_PER_SECOND + 1;

/** Mobs are discovered only around players, so this one is registered directly. */
function takesDose({ services: { subjects, dose } }: Lab, pig: Entity, ticks: number): Steps<boolean> {
  return waitUntil(() => {
    const subject = subjects.watchMob(pig);
    return subject !== undefined && dose.states.of(subject).condition.dose > 0;
  }, ticks);
}

function canDosePigs({ services: { settings } }: Lab): boolean {
  const { ef_radiation_whitelist: immune, dose } = settings.balance;
  return !immune.includes("minecraft:pig") && dose.energite.speed > 0 && dose.energite.cap > 0;
}

export const DOSE_CHECKS: readonly Check<Lab>[] = [
  {
    name: "zoneDosesAndTeltniteShields",
    *run(lab) {
      const { balance } = lab.services.settings;
      const field = { efClass: ENERGITE.efClass, ...balance.zones.block, strength: 1 };
      const reaches = (cover: Cover): boolean => fieldSource(field, RANGE, cover, balance) !== undefined;
      if (!canDosePigs(lab) || !reaches(NO_COVER) || reaches({ ...NO_COVER, teltnite: 1 })) {
        return skipped(say("energatives.selftest.tuned_away"));
      }
      const pig = yield* lab.pennedPig();
      lab.set(WALL, TELTNITE.block.id);
      lab.set(SOURCE, ENERGITE.block.id);
      const safeBehindTeltnite = !(yield* takesDose(lab, pig, TWO_UPDATES_TICKS));
      lab.set(WALL, STONE);
      return allTrue({ safeBehindTeltnite, dosedBehindStone: yield* takesDose(lab, pig, TIMEOUT_TICKS) });
    },
  },
  {
    name: "layerDoses",
    *run(lab) {
      if (!canDosePigs(lab)) return skipped(say("energatives.selftest.tuned_away"));
      const pig = yield* lab.pennedPig();
      lab.set(PEN, ENERGITE.layer.id);
      return allTrue({ dosed: yield* takesDose(lab, pig, TIMEOUT_TICKS) });
    },
  },
];
