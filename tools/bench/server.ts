/** A game that is set up and played as one of the benchmark's loads. */
import { toTicks } from "../../scripts/rules/units.ts";
import type { Game } from "../engine/host/game.ts";
import { Crowd, ROUND_SECONDS } from "./crowd.ts";
import type { Member } from "./crowd.ts";
import { Dice } from "./dice.ts";
import { factoriesOf } from "./factory.ts";
import type { Playing } from "./figures.ts";
import { dustAround, homesOf, inTown, markersOf, wallAt } from "./town.ts";
import type { Marker } from "./town.ts";

export interface Plan {
  readonly playersAtHome?: number;
  readonly hasSources?: boolean;
  readonly hasMachines?: boolean;
  /** Extra towns. Each is built like the first, and then the players leave it. */
  readonly farTowns?: number;
}

const AIR = "minecraft:air";
/** Fifty markers are then renewed within the 30 minutes that each lasts. */
const ROUNDS_FOR_MARKER = 7;
const ROUNDS_FOR_VISIT = 6;
/** Long enough for a machine to take its first batch, and for the hooks of a town's layers to leave their queue. */
const STAY_SECONDS = 11;

export class Server {
  readonly crowd: Crowd;
  private readonly dice = new Dice(1);
  private markers: Marker[] = [];
  private rounds = 0;
  private deadMob: Member | undefined;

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
      this.game.actTogether(this.crowd.roam(this.deadMob));
      this.game.clearTranscript();
      this.rounds++;
      yield;
    }
  }

  private build(town: number): void {
    const [homes, dice] = [homesOf(town), new Dice(town + 2)];
    const visits = this.crowd.players.map(({ who, home }) => ({ move: { who, to: inTown(home, town) } }));
    this.game.actTogether(visits);
    if (!this.plan.hasSources) return;
    this.markers = markersOf(homes, dice);
    this.game.actTogether([...this.markers, ...homes.flatMap((home) => [...dustAround(home, dice), wallAt(home)])]);
    for (const factory of this.plan.hasMachines ? factoriesOf(homes) : []) this.game.actTogether(factory);
    this.game.act({ wait: STAY_SECONDS });
  }

  /** Keeps a long game changing: mobs die and spawn, players leave and join, and zones end and begin. */
  private churn(): void {
    const { game, crowd, rounds } = this;
    if (this.deadMob) game.act(crowd.spawn(this.deadMob));
    this.deadMob = crowd.mobs[rounds % crowd.mobs.length];
    if (this.deadMob) game.act({ hurt: { who: this.deadMob.who, amount: 1000 } });

    const visitor = crowd.players[(rounds / ROUNDS_FOR_VISIT) % crowd.players.length];
    if (visitor) for (const step of [{ leave: visitor }, { join: visitor }]) game.act(step);

    const marker = this.markers[(rounds / ROUNDS_FOR_MARKER) % this.markers.length];
    if (marker) for (const step of [{ setblock: { at: marker.setblock.at, block: AIR } }, marker]) game.act(step);
  }
}
