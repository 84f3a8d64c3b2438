/** Plays every move once a round, in a random order, with disruptions between their steps. */
import { bodyOf, itemsOn, OVERWORLD } from "../saves/contents.ts";
import { EDGE, FAR, HOME, PLAYERS, WARD } from "./arena.ts";
import { command, isPossible } from "./handling.ts";
import { leftovers, orphans } from "./invariants.ts";
import { MOVES } from "./moves.ts";
import { Session, tally } from "./session.ts";

const DISRUPTION_CHANCE = 0.08;
/** Film that lost its blast record in a crash is removed by random ticks, which come once in 68 s. */
const RECONCILE_SECONDS = 900;
const POLL_SECONDS = 5;
const CROWDED_SLOTS = 32;

/** These leave an open form open, so the presses that follow are stale. */
const DISRUPTIONS = {
  restart: () => [{ restart: true }],
  reload: () => [{ reload: true }],
  logout: (session, who) => [{ leave: { who: session.pick([who, who, "Pat"]) } }],
  rejoin: (session, who) => [{ leave: { who } }, { join: { who } }],
  death: (session, who) => [{ hurt: { who, amount: 100, cause: "void" } }],
  "keep inventory": (session) => [{ gamerule: { name: "keepInventory", value: session.chance(0.7) } }],
  "walk away": (session, who) => [{ move: { who, to: [20, 64, -20] } }],
  "change hands": (session, who) => [
    { wield: { who, slot: "hand", item: session.pick(itemsOn(bodyOf(session.save, who))).id } },
  ],
  "change dimension": (session, who) => [{ move: { who, to: HOME, dimension: session.pick(["nether", "the_end"]) } }],
  unload: (session) => [
    ...PLAYERS.map((who) => ({ move: { who, to: session.pick([EDGE, FAR]) } })),
    { wait: session.pick([0.05, 2, 6]) },
    ...(session.chance(0.5) ? [{ restart: true }] : []),
  ],
};

function bringBack(session, who, home) {
  if (!session.online.has(who)) session.step({ join: { who } });
  if (bodyOf(session.save, who).diedAt) session.step({ respawn: { who, at: home } });
  const { dimension, position, player } = bodyOf(session.save, who);
  if (dimension !== OVERWORLD || Math.hypot(position[0] - home[0], position[2] - home[2]) > 12)
    session.step({ move: { who, to: home, dimension: OVERWORLD } });
  if (Object.keys(player.inventory).length > CROWDED_SLOTS && session.chance(0.3))
    session.step({ clear: { who } }, { mayLose: true });
}

function gather(session) {
  for (const who of PLAYERS) bringBack(session, who, HOME);
  bringBack(session, "Pat", WARD);
}

function disrupt(session, who, counts) {
  const name = session.pick(Object.keys(DISRUPTIONS));
  if (isPossible(() => DISRUPTIONS[name](session, who).forEach((action) => session.step(action)))) tally(counts, name);
}

function playMove(session, name, counts) {
  const who = session.pick(PLAYERS);
  gather(session);
  const isFinished = isPossible(() => {
    for (const step of MOVES[name](session, who)) {
      const [action, terms] = Array.isArray(step) ? step : [step];
      if (!action.anyOf) session.step(action, terms);
      else if (action.anyOf.some((press) => isPossible(() => session.step(press)))) tally(counts, "a random button");
      // Its losses could fall in a disruption, which has declared none.
      if (!terms && session.chance(DISRUPTION_CHANCE)) disrupt(session, who, counts);
    }
  });
  if (isFinished) tally(counts, name);
}

/** Waits for the faults to clear, with the players at home. */
function waitUntilClear(session, faultsIn) {
  for (let waited = 0; waited < RECONCILE_SECONDS && faultsIn(session.save).length > 0; waited += POLL_SECONDS) {
    gather(session);
    session.step({ wait: POLL_SECONDS });
  }
  session.require(faultsIn(session.save));
}

/** Returns how often each move was played to its end, each disruption came and each sight was seen. */
export async function playChaos(seed, rounds, Kind = Session) {
  const [session, counts] = [await Kind.open(seed), {}];
  for (let round = 0; round < rounds; round++) {
    const names = session.shuffled(Object.keys(MOVES));
    const crashAfter = session.pick(names);
    for (const name of names) {
      playMove(session, name, counts);
      session.settle();
      if (name === crashAfter) await session.crash();
    }
    waitUntilClear(session, orphans);
  }
  // Twice, since a fuse that the first skip burns down leaves a new zone.
  for (const action of [command("skip 86400"), { wait: 3 }, command("skip 86400")]) session.step(action);
  waitUntilClear(session, (save) => [...leftovers(save), ...orphans(save)]);
  session.finish();
  return { ...counts, ...session.sights };
}
