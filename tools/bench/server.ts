/** A game that is set up and played as one of the benchmark's loads. */
import { toTicks } from "../../scripts/rules/units.ts";
import type { Game } from "../engine/host/game.ts";
import { Crowd, ROUND_SECONDS } from "./crowd.ts";
import type { Member } from "./crowd.ts";
import { Dice } from "./dice.ts";
import { factoriesOf } from "./factory.ts";
import type { Playing } from "./figures.ts";
import { dustAround, homesOf, markersOf, wallAt } from "./town.ts";
import type { Marker } from "./town.ts";

export interface Plan {
  readonly playersAtHome?: number;
  readonly hasSources?: boolean;
  readonly hasMachines?: boolean;
  /** Each is built like the first, and then left. */
  readonly farTowns?: number;
}

const AIR = "minecraft:air";
/** Fifty markers are then renewed within the 30 minutes that each lasts. */
const ROUNDS_FOR_MARKER = 7;
const ROUNDS_FOR_VISIT = 6;
/** Long enough for a machine to take its first batch. */
const STAY_SECONDS = 3;

export class Server {
  readonly crowd: Crowd;
  private readonly dice = new Dice(1);
  private markers: Marker[] = [];
  private rounds = 0;
  private slain: Member | undefined;

  constructor(
    readonly game: Game,
    private readonly plan: Plan,
  ) {
    const { playersAtHome = 1, hasSources = false, farTowns = 0 } = plan;
    this.crowd = new Crowd(homesOf(0), playersAtHome, this.dice);
    game.actTogether(this.crowd.join());
    for (let town = farTowns; town >= 0; town--) this.build(town);
    game.actTogether([...this.crowd.pack(hasSources), ...this.crowd.mobs.map((mob) => this.crowd.spawn(mob))]);
  }

  *play(seconds: number): Playing {
    for (let left = toTicks(seconds); left > 0; left -= toTicks(ROUND_SECONDS)) {
      if (this.plan.hasSources) this.churn();
      this.game.actTogether(this.crowd.roam(this.slain));
      this.game.clearTranscript();
      this.rounds++;
      yield;
    }
  }

  private build(town: number): void {
    const [homes, dice] = [homesOf(town), new Dice(town + 2)];
    const visits = this.crowd.players.map(({ who }, index) => ({
      move: { who, to: homes[Math.floor(index / (this.plan.playersAtHome ?? 1))] ?? [0, 64, 0] },
    }));
    this.game.actTogether(visits);
    if (!this.plan.hasSources) return;
    this.markers = markersOf(homes, dice);
    this.game.actTogether([...this.markers, ...homes.flatMap((home) => [...dustAround(home, dice), wallAt(home)])]);
    for (const factory of this.plan.hasMachines ? factoriesOf(homes) : []) this.game.actTogether(factory);
    this.game.act({ wait: STAY_SECONDS });
  }

  /** What keeps a long game from settling: mobs die and are born, players come and go, and zones end and begin. */
  private churn(): void {
    const { game, crowd, rounds } = this;
    if (this.slain) game.act(crowd.spawn(this.slain));
    this.slain = crowd.mobs[rounds % crowd.mobs.length];
    if (this.slain) game.act({ hurt: { who: this.slain.who, amount: 1000 } });

    const visitor = crowd.players[(rounds / ROUNDS_FOR_VISIT) % crowd.players.length];
    if (visitor) for (const step of [{ leave: visitor }, { join: visitor }]) game.act(step);

    const marker = this.markers[(rounds / ROUNDS_FOR_MARKER) % this.markers.length];
    if (marker) for (const step of [{ setblock: { at: marker.setblock.at, block: AIR } }, marker]) game.act(step);
  }
}
