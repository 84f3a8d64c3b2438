/** What each load is, and how it is played. */
import { blowUpCluster, blowUpEveryHome } from "./blasts.ts";
import { measure } from "./figures.ts";
import type { Figures, Playing } from "./figures.ts";
import type { TownName } from "./load-names.ts";
import type { Plan, Server } from "./server.ts";

export const ROWS = {
  idle: "20 idle players",
  busy: "Busy",
  factory: "Busy, 200 machines, 2 reactors",
  far: "The same, 10 times as much far away",
  opening: "Opening that world",
  crowd: "Busy, 10 times the players and mobs",
  cluster: "Busy, a six-device cluster",
  blasts: "Then 20 blasts at once",
  soak: "Busy, for long",
  explosion: "A vanilla explosion of radius 8",
  explosions: "20 vanilla explosions at once",
  pistons: "50 pistons at once",
  spill: "An explosion breaks 20 full barrels",
  dust: "20 explosions scatter a field of dust",
  deaths: "One blast kills 20 players",
  players: "One blast hits 40 players",
  herd: "One blast hits 400 mobs",
  devices: "400 devices go off together",
  shielded: "20 players pass 100 walled devices",
  barrels: "A player among 48 hot barrels",
  misfire: "A player leaves a sealed misfire",
  device: "100 idle devices",
  layers: "A command sets and clears 1,024 layers",
  elements: "A command sets and clears 256 element blocks",
} as const;

export type RowName = keyof typeof ROWS;

/** Each row's figures for each run. The soak is played once, and has figures for each minute instead. */
export type Results = Partial<Record<RowName, Figures[]>>;

export interface Durations {
  /** Seconds of play before each measurement, and of the measurement. */
  readonly warmUp: number;
  readonly measured: number;
  readonly longestBlast: number;
  readonly soakMinutes: number;
}

export type Play = (server: Server, durations: Durations) => Playing<Results>;

interface Load {
  readonly plan: Plan;
  readonly play: Play;
  /** What the baseline plays, where it has the same mechanics. */
  readonly baseline?: Play;
}

const BUSY: Plan = { hasSources: true };
const FACTORY: Plan = { ...BUSY, hasMachines: true };
const OPENING_SECONDS = 10;

function steady(row: RowName): Play {
  return function* (server, { measured }) {
    return { [row]: [yield* measure(server.game, server.play(measured))] };
  };
}

function* reopen(server: Server): Playing {
  server.game.act({ restart: true });
  yield* server.play(OPENING_SECONDS);
}

function* far(server: Server, durations: Durations): Playing<Results> {
  return { ...(yield* steady("far")(server, durations)), opening: [yield* measure(server.game, reopen(server))] };
}

function* cluster({ game }: Server, { longestBlast }: Durations): Playing<Results> {
  return { cluster: [yield* measure(game, blowUpCluster(game, longestBlast))] };
}

function* blasts(server: Server, durations: Durations): Playing<Results> {
  const first = yield* cluster(server, durations);
  return { ...first, blasts: [yield* measure(server.game, blowUpEveryHome(server.game, durations.longestBlast))] };
}

function* soak(server: Server, { soakMinutes }: Durations): Playing<Results> {
  const minutes: Figures[] = [];
  while (minutes.length < soakMinutes) minutes.push(yield* measure(server.game, server.play(60)));
  return { soak: minutes };
}

export const LOADS: Readonly<Record<TownName, Load>> = {
  idle: { plan: {}, play: steady("idle"), baseline: steady("idle") },
  busy: { plan: BUSY, play: steady("busy"), baseline: steady("busy") },
  factory: { plan: FACTORY, play: steady("factory") },
  far: { plan: { ...FACTORY, farTowns: 9 }, play: far },
  crowd: { plan: { ...BUSY, playersAtHome: 10 }, play: steady("crowd") },
  blasts: { plan: BUSY, play: blasts, baseline: cluster },
  soak: { plan: BUSY, play: soak },
};
