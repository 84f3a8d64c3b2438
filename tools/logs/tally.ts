/** What happened under one balance, in a bounded space. */
import type { SettingValue } from "../../scripts/rules/balance/setting.ts";
import type { DeviceKind, ToolClass } from "../../scripts/rules/devices.ts";
import type { Culprit, LimitedEvent, LogEvent, Spot } from "../../scripts/rules/log-line.ts";
import { Counter, Recent } from "./capped.ts";
import { plainText } from "./plain-text.ts";
import type { Entry, Origin } from "./read-log.ts";

const MAX_ROWS = 50;

type Source = Pick<Culprit, "kind" | "efClass">;
type Counted<Row> = Readonly<Row> & { count: number };

interface PlayerEvent extends Origin {
  /** Absent for the console. */
  readonly player?: string;
}

interface Step extends PlayerEvent {
  readonly change: string;
}

interface Note extends PlayerEvent {
  readonly text: string;
  readonly at?: Spot;
}

type Death = PlayerEvent & Pick<Extract<LogEvent, { event: "death" }>, "cause" | "dose" | "at" | "culprit">;

type Incident<Event> = Origin & Extract<LimitedEvent, { event: Event }>;

export function newHistory(): Recent<Step> {
  return new Recent(MAX_ROWS);
}

export function describeValue(value: SettingValue): string {
  return plainText(typeof value === "object" ? `[${value.join(", ")}]` : String(value), 200);
}

export class Tally {
  readonly players = new Counter<Counted<{ name: string }>>(MAX_ROWS);
  readonly exposures = new Counter<Counted<Source> & { seconds: number; longest: number; peak: number }>(MAX_ROWS);
  readonly deaths = new Counter<Counted<{ cause: string } & Partial<Source & Pick<Culprit, "by">>>>(MAX_ROWS);
  readonly lastDeaths = new Recent<Death>(MAX_ROWS);
  readonly milk = { count: 0, unchanged: 0, doseBefore: 0, doseRemoved: 0 };
  readonly rolls = new Counter<
    Counted<{ device: DeviceKind; tool: ToolClass; risk: number }> & { failed: number; expected: number }
  >(MAX_ROWS);
  readonly forcedRolls = { count: 0, failed: 0 };
  readonly achievements = new Counter<Counted<{ id: string; player: string }>>(MAX_ROWS);
  readonly upgrades = new Recent<Incident<"upgrade">>(MAX_ROWS);
  readonly ruptures = new Recent<Incident<"rupture">>(MAX_ROWS);
  readonly reboots = new Recent<Incident<"reboot">>(MAX_ROWS);
  /** The changes that led here, since anything was last played. */
  readonly tuning = newHistory();
  readonly notes = new Recent<Note>(MAX_ROWS);

  add({ origin, data }: Entry): void {
    if ("player" in data && data.player !== undefined) this.players.add([data.player], { name: data.player, count: 0 });
    switch (data.event) {
      case "exposure": {
        const { kind, efClass } = data.culprit;
        const row = this.exposures.add([kind, efClass], { kind, efClass, count: 0, seconds: 0, longest: 0, peak: 0 });
        row.seconds += data.seconds;
        row.longest = Math.max(row.longest, data.seconds);
        row.peak = Math.max(row.peak, data.peak);
        break;
      }
      case "death": {
        const { player, cause, dose, at, culprit } = data;
        const { kind, efClass, by } = culprit ?? {};
        this.deaths.add([cause, kind, efClass, by], { cause, kind, efClass, by, count: 0 });
        this.lastDeaths.add({ ...origin, player, cause, dose, at, culprit });
        break;
      }
      case "milk":
        this.milk.count++;
        this.milk.unchanged += Number(data.to >= data.from);
        this.milk.doseBefore += data.from;
        this.milk.doseRemoved += Math.max(0, data.from - data.to);
        break;
      case "roll": {
        const { device, tool, risk, failed, forced } = data;
        if (forced) {
          this.forcedRolls.count++;
          this.forcedRolls.failed += Number(failed);
          break;
        }
        const row = this.rolls.add([device, tool, risk], { device, tool, risk, count: 0, failed: 0, expected: 0 });
        row.failed += Number(failed);
        row.expected = (row.count * risk) / 100;
        break;
      }
      case "achievement":
        this.achievements.add([data.id, data.player], { id: data.id, player: data.player, count: 0 });
        break;
      case "upgrade": {
        const { event, player, at, fromTier, tier } = data;
        this.upgrades.add({ ...origin, event, player, at, fromTier, tier }, data.omitted);
        break;
      }
      case "rupture": {
        const { event, player, at, cause, overdrive } = data;
        this.ruptures.add({ ...origin, event, player, at, cause, overdrive }, data.omitted);
        break;
      }
      case "reboot": {
        const { event, player, at, tier, cause, damage } = data;
        this.reboots.add({ ...origin, event, player, at, tier, cause, damage }, data.omitted);
        break;
      }
      case "note":
        this.notes.add({ ...origin, player: data.player, text: plainText(data.text, 1000), at: data.at });
        break;
      default:
        break;
    }
  }
}
