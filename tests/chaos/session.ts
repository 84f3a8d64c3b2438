/** One seeded game. It takes steps, and checks the save after each. */
import { seededRandom } from "../../tools/shared/seeded-random.ts";
import { WORST_CALLS } from "../../tools/bench/targets.ts";
import { DEFAULT_SWITCHES } from "../../tools/engine/switches.ts";
import { StepError } from "../../tools/engine/host/game.ts";
import { accountsOf } from "../saves/ledger.ts";
import { startWorld } from "../support/world.ts";
import { PLAYERS, setUp } from "./arena.ts";
import { doseFaults, isLossDue, ledgerFaults, overdueZones, refusedRecords } from "./invariants.ts";
import { SIGHTS } from "./sights.ts";

const STEPS_SHOWN = 30;
/** How far apart the parts of a crashed save may be. */
const SAVES_KEPT = 40;

export const tally = (counts, name) => void (counts[name] = (counts[name] ?? 0) + 1);

function spikeFaults({ peakCallsPerTick, callsByMember }) {
  const commonest = Object.entries(callsByMember)
    .slice(0, 5)
    .map((entry) => entry.join(" "))
    .join(", ");
  return peakCallsPerTick > WORST_CALLS
    ? [`A tick made ${peakCallsPerTick} calls. In the whole step: ${commonest}.`]
    : [];
}

export class Session {
  sights = {};
  online = new Set([...PLAYERS, "Pat"]);
  #steps = [];
  #saves = [];

  static async open(seed) {
    const session = new this();
    const random = seededRandom(seed);
    const switches = Object.fromEntries(Object.keys(DEFAULT_SWITCHES).map((name) => [name, random() < 0.5]));
    Object.assign(session, { seed, random, options: { seed, switches, language: "en_US" } });
    session.world = await startWorld(session.options);
    setUp(session.world);
    session.#saves.push(session.world.game.save());
    return session;
  }

  get save() {
    return this.#saves.at(-1);
  }

  chance = (share) => this.random() < share;
  between = (least, most) => least + Math.floor(this.random() * (most - least + 1));
  shuffled = (list) =>
    list
      .map((each) => [this.random(), each])
      .sort(([a], [b]) => a - b)
      .map(([, each]) => each);

  pick = (list) => {
    if (list.length === 0) throw new StepError("There is nothing to choose from.");
    return list[this.between(0, list.length - 1)];
  };

  /** `adds` lists what a step brings into the world, where its fields do not say; `"anything"` for a kit. */
  step(action, { adds = [], mayLose = false } = {}) {
    const before = this.save;
    this.world.game.resetCost();
    this.world.game.act(action);
    this.#steps.push(`${before.tick} ${JSON.stringify(action)}`);
    if (action.join) this.online.add(action.join.who);
    if (action.leave) this.online.delete(action.leave.who);
    const after = this.world.game.save();
    this.#saves = [...this.#saves.slice(1 - SAVES_KEPT), after];

    const given = action.give ?? action.put;
    const gain = adds !== "anything" && accountsOf(given ? [[given.item, given.count ?? 1]] : adds);
    const earlier = this.#saves.findLast(({ tick }) => tick < after.tick - 25);
    this.require([
      ...this.world.game.problems(),
      ...spikeFaults(this.world.game.cost()),
      ...doseFaults(after),
      ...refusedRecords(after),
      ...(gain ? ledgerFaults(before, after, { gain, mayLose }) : []),
      ...(earlier ? overdueZones(earlier, after) : []),
    ]);
    tally(this.sights, gain && !mayLose && !isLossDue(before, after) ? "a step that may lose nothing" : "another step");
    for (const [name, isSeen] of Object.entries(SIGHTS)) if (isSeen(before, after)) tally(this.sights, name);
  }

  /** Blocks, entities and the world's properties each come back from a tick of their own. */
  async crash() {
    const [blocks, entities, world] = [0, 1, 2].map(() => this.pick(this.#saves));
    const save = { ...this.save, terrain: blocks.terrain, bodies: entities.bodies, properties: world.properties };
    this.#steps.push(`crash: blocks of ${blocks.tick}, entities of ${entities.tick}, properties of ${world.tick}`);
    await this.reopen(save);
    // The ledger starts afresh: no script can keep it across parts that were saved apart.
    this.#saves = [this.world.game.save()];
    for (const who of [...this.online]) this.step({ join: { who } });
  }

  async reopen(save) {
    this.world.finish();
    this.world = await startWorld({ ...this.options, save });
  }

  /** After each move. */
  settle() {}

  finish() {
    this.world.finish();
  }

  require(faults) {
    if (faults.length === 0) return;
    const lines = [...faults.slice(0, 10), "Its last steps, each after its tick:", ...this.#steps.slice(-STEPS_SHOWN)];
    throw new Error(`Chaos with seed ${this.seed}:\n${lines.join("\n")}`);
  }
}
