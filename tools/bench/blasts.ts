/** The benchmark's explosions, each played until its crater and fallout are done, or the time is up. */
import { DEVICES, HALF } from "../../scripts/content/devices.ts";
import type { Action, Position } from "../engine/protocol.ts";
import type { Game } from "../engine/host/game.ts";
import type { Playing } from "./figures.ts";
import { beside, homesOf } from "./town.ts";

const CLUSTER = 6;
/** Between four homes, whose players keep it loaded. */
const CLUSTER_AT: Position = [48, 64, 48];
/** Longer than any pause in the work. */
const IDLE_SECONDS = 2;

export function deviceAt(at: Position, block: string = DEVICES.sound): Action[] {
  return ["lower", "upper"].map((half, up) => ({
    setblock: { at: beside(at, 0, up, 0), block, states: { [HALF]: half } },
  }));
}

function* detonate(game: Game, places: readonly Position[], seconds: number): Playing {
  game.actTogether(places.map((at) => ({ run: `energatives:detonate ${at.join(" ")}` })));
  for (let left = seconds; left > 0; left -= IDLE_SECONDS) {
    const before = game.cost().blocksChanged;
    game.act({ wait: IDLE_SECONDS });
    // The digging starts only once every mob has been struck.
    if (before > 0 && before === game.cost().blocksChanged) return;
    yield;
  }
}

export function* blowUpCluster(game: Game, seconds: number): Playing {
  game.actTogether(Array.from({ length: CLUSTER }, (_, index) => deviceAt(beside(CLUSTER_AT, index, 0, 0))).flat());
  yield* detonate(game, [CLUSTER_AT], seconds);
}

export function blowUpEveryHome(game: Game, seconds: number): Playing {
  return detonate(game, homesOf(0), seconds);
}
