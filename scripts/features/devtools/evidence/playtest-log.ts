import { DESIGN } from "../../../platform/design.ts";
import { print } from "../../../platform/guard.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Place } from "../../../platform/store.ts";
import { differences } from "../../../rules/balance/keys.ts";
import { brokenCanon } from "../../../rules/canon.ts";
import { cellOf } from "../../../rules/geometry.ts";
import {
  LOG_PREFIX,
  LOG_VERSION,
  type BalanceStamp,
  type Culprit,
  type LimitedEvent,
  type LogEvent,
  type LogLine,
  type Spot,
} from "../../../rules/log-line.ts";
import { toTicks } from "../../../rules/units.ts";
import type { Events, Origin } from "../../core/index.ts";
import { RateLimit } from "./rate-limit.ts";

const NOTES_PER_MINUTE = 10;
const REPEATS_PER_MINUTE = 5;

export function spotOf(place: Place): Spot {
  const { x, y, z } = cellOf(place);
  return [place.dimension, x, y, z];
}

export function culpritOf(origin: Origin): Culprit {
  return { kind: origin.kind, efClass: origin.efClass, at: spotOf(origin), by: origin.by };
}

/** A log viewer would act on `§`, and some of these end a line. As JSON escapes they come back unharmed. */
function escaped(json: string): string {
  return json.replace(
    /[§\u007f-\u009f\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Writes what `energatives logs` reads. Each line carries the balance, so that any part of a log stands alone. */
export class PlaytestLog {
  stamp: BalanceStamp;
  /** A note is the only line that any player can have written at will. */
  readonly noteLimit = new RateLimit(NOTES_PER_MINUTE, toTicks(60));
  private readonly repeatLimit = new RateLimit(REPEATS_PER_MINUTE, toTicks(60));
  private readonly omitted = new Map<string, number>();
  private readonly run = Date.now().toString(36);
  private lines = 0;

  constructor(
    private readonly platform: Platform,
    events: Events,
  ) {
    this.stamp = this.currentStamp();
    platform.settings.onChange(({ by: player, preset, changes }) => {
      this.stamp = this.currentStamp();
      if (preset !== undefined) this.write({ event: "preset", player, name: preset });
      for (const change of changes) this.write({ event: "tune", player, ...change });
    });
    events.on("milk", ({ subject: { player }, from, to }) => {
      if (player) this.write({ event: "milk", player: player.name, from: Math.round(from), to: Math.round(to) });
    });
    events.on("roll", ({ subject: { player }, device, tool, risk, failed, forced }) => {
      if (player) this.write({ event: "roll", player: player.name, device, tool, risk, failed, forced });
    });
    events.on("awarded", ({ subject: { player }, id }) => {
      if (player) this.write({ event: "achievement", player: player.name, id });
    });
    this.write({ event: "start" });
  }

  write(event: LogEvent): void {
    const line: LogLine = {
      ...event,
      v: LOG_VERSION,
      tick: this.platform.clock.played,
      run: this.run,
      line: ++this.lines,
      balance: this.stamp,
    };
    print(LOG_PREFIX + escaped(JSON.stringify(line)));
  }

  /** Past the limit for its event and player, it is only counted, and the next such line has the count. */
  writeLimited(event: LimitedEvent): void {
    const sender = `${event.event} ${event.player ?? ""}`;
    const omitted = this.omitted.get(sender);
    if (this.repeatLimit.tryUse(sender, this.platform.clock.played) > 0) {
      this.omitted.set(sender, (omitted ?? 0) + 1);
      return;
    }
    this.omitted.delete(sender);
    this.write({ ...event, omitted });
  }

  private currentStamp(): BalanceStamp {
    const { preset, defaults, values, balance } = this.platform.settings;
    const changes = Object.fromEntries(differences(defaults, values).map(({ key, to }) => [key, to]));
    return { preset, changes, breaksCanon: brokenCanon(balance, DESIGN.effects).length > 0 };
  }
}
