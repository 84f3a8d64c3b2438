/** Plays every step in a second world too, whose caches are all off. After each move the two must come to agree. */
import { CACHE_LIFETIMES } from "../../scripts/platform/cache.ts";
import { toSeconds } from "../../scripts/rules/units.ts";
import { StepError } from "../../tools/engine/host/game.ts";
import { blocksIn, bodyOf } from "../saves/contents.ts";
import { stockIn } from "../saves/ledger.ts";
import { ALL_CACHES, differences } from "../support/caches.ts";
import { startWorld } from "../support/world.ts";
import { DOSED_SUBJECTS, PLAYERS, setUp } from "./arena.ts";
import { doseOf } from "./invariants.ts";
import { Session } from "./session.ts";

/** The longest delays that a move can meet. */
const SETTLE_SECONDS = toSeconds(
  Math.max(CACHE_LIFETIMES.stillCover, CACHE_LIFETIMES.warmContainer, CACHE_LIFETIMES.fedDuctContents),
);
const POLL_SECONDS = 2;
const SUBJECTS = [...PLAYERS, ...DOSED_SUBJECTS];
const NOBODY = { properties: {} };

function outcomeOf(save) {
  const [stock, blocks] = [{}, {}];
  for (const [id, count] of stockIn(save)) if (count > 0) stock[id] = (stock[id] ?? 0) + count;
  for (const { id } of blocksIn(save, (id) => id.startsWith("energatives:"))) blocks[id] = (blocks[id] ?? 0) + 1;
  return { stock, blocks, dead: SUBJECTS.filter((who) => bodyOf(save, who)?.diedAt).join() };
}

/** A dose may lag, so it agrees if the other world has passed through it within the delay. `saves` are pairs. */
function doseFaults(saves, who) {
  const delay = toSeconds(CACHE_LIFETIMES[who === "Cow" ? "mobPoll" : "playerCover"]) + 1;
  const recent = saves.slice(-1 - Math.ceil(delay / POLL_SECONDS));
  const [cached, uncached] = [0, 1].map((side) => recent.map((pair) => doseOf(bodyOf(pair[side], who) ?? NOBODY)));
  const trails = (own, other) => own.at(-1) >= Math.min(...other) && own.at(-1) <= Math.max(...other);
  return trails(cached, uncached) || trails(uncached, cached)
    ? []
    : [`${who}'s dose went ${cached} with caches, and ${uncached} without`];
}

export class TwinSession extends Session {
  static async open(seed) {
    const session = await super.open(seed);
    session.twin = await startWorld({ ...session.options, uncached: ALL_CACHES });
    setUp(session.twin);
    return session;
  }

  step(action, terms = undefined) {
    try {
      this.twin.game.act(action);
    } catch (error) {
      // If the step is possible in only one world, their outcomes will differ.
      if (!(error instanceof StepError)) throw error;
    }
    super.step(action, terms);
  }

  settle() {
    const saves = [];
    for (let waited = 0; ; waited += POLL_SECONDS) {
      saves.push([this.save, this.twin.game.save()]);
      const faults = [
        ...differences(...saves.at(-1).map(outcomeOf)),
        ...SUBJECTS.flatMap((who) => doseFaults(saves, who)),
      ];
      if (faults.length === 0 || waited >= SETTLE_SECONDS)
        return this.require([...faults, ...this.twin.game.problems()]);
      this.step({ wait: POLL_SECONDS });
    }
  }

  async reopen(save) {
    await super.reopen(save);
    this.twin.finish();
    this.twin = await startWorld({ ...this.options, uncached: ALL_CACHES, save });
  }

  finish() {
    this.settle();
    this.twin.finish();
    super.finish();
  }
}
