/** What the moves share: choosing something that is really there, and getting at it. */
import { StepError } from "../../tools/engine/host/game.ts";
import { blocksIn, bodyOf, cellOf, itemsOn, OVERWORLD } from "../saves/contents.ts";
import { shifted } from "../support/machines.ts";
import { id } from "../support/world.ts";
import { HOME, YARD } from "./arena.ts";

const REACH = 60;

export const command = (text, who = undefined) => ({ run: who ? { who, command: id(text) } : id(text) });

export const walkTo = (who, [x, , z]) => ({ move: { who, to: [x, 64, z + 1], dimension: OVERWORLD } });

export const beside = (session, at) =>
  shifted(
    at,
    ...session.pick([
      [1, 0, 0],
      [-1, 0, 0],
      [0, 0, 1],
      [0, 0, -1],
      [0, 1, 0],
    ]),
  );

/** The kind is chosen first, so that a field of film does not crowd out the rest. */
export function anyBlock(session, isWanted) {
  const near = blocksIn(session.save, isWanted).filter(
    ({ dimension, x, z }) => dimension === OVERWORLD && Math.hypot(x, z) < REACH,
  );
  const kind = session.pick([...new Set(near.map((block) => block.id))]);
  return cellOf(session.pick(near.filter((block) => block.id === kind)));
}

export const containerCell = (session) => anyBlock(session, (block) => /:(chest|hopper)$/.test(block));

export function freeCell(session, centre = HOME, reach = YARD) {
  const cells = Array.from({ length: 8 }, () =>
    shifted(centre, session.between(-reach, reach), 0, session.between(-reach, reach)),
  );
  return session.pick(cells.filter((cell) => session.world.game.blockAt(cell).id === "minecraft:air"));
}

export function* holding(session, who, item, slot = "hand") {
  if (!itemsOn(bodyOf(session.save, who)).some((held) => held.id === item)) yield { give: { who, item } };
  yield { wield: { who, slot, item } };
}

const formOf = (session, who) => session.world.view({ from: HOME, to: HOME }).entities[who].form;

export function* open(session, who, at) {
  if (formOf(session, who)) yield { form: { who, close: true } };
  yield walkTo(who, at);
  yield { use: { who, at } };
  yield { wait: 0.1 };
}

/** Presses `first`, and then whatever is there. A view does not say which texts are buttons, so each is tried. */
export function* pressSome(session, who, first = undefined) {
  if (first) yield { form: { who, press: first } };
  for (let left = session.between(1, 3); left > 0; left--) {
    yield { wait: 0.1 };
    const texts = session.shuffled(formOf(session, who) ?? []).filter((text) => text !== "Close");
    if (texts.length > 0) yield [{ anyOf: texts.map((press) => ({ form: { who, press } })) }];
  }
  if (formOf(session, who) && session.chance(0.8)) yield { form: { who, close: true } };
}

/** Returns whether the engine took it. */
export function isPossible(work) {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof StepError) return false;
    throw error;
  }
}
