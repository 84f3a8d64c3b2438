/** What the add-on writes to the server's log, and `energatives logs` reads: the prefix, then one line of JSON. */
import type { SettingValue } from "./balance/setting.ts";
import type { DeviceKind, ToolClass } from "./devices.ts";
import type { Rupture } from "./reactor.ts";
import type { EfClass } from "./source.ts";

export const LOG_PREFIX = "[Energatives] ";
/** After `LOG_PREFIX`, on each line of the self-test. */
export const SELFTEST_PREFIX = "selftest: ";
/** After `LOG_PREFIX`, before the id of the build. The script writes this line before any other. */
export const BUILD_PREFIX = "build ";
/** After `SELFTEST_PREFIX`, on the last line of a step of `energatives:verify`. */
export const VERIFY_DONE = "DONE";
export const LOG_VERSION = 1;

/** To a step of the client checklist. */
export const ANSWERS = ["yes", "no", "skip"] as const;
export type Answer = (typeof ANSWERS)[number];

export type Spot = readonly [dimension: string, x: number, y: number, z: number];

export interface BalanceStamp {
  /** The preset last applied or built in, or `default`. */
  readonly preset: string;
  /** Every key that differs from `data/balance.json`, whether built in or tuned live. */
  readonly changes: Readonly<Record<string, SettingValue>>;
  readonly breaksCanon: boolean;
}

/** Where a dose or a hit came from. */
export interface Culprit {
  readonly kind: "carried" | "layer" | "film" | "zone" | "block" | "old_device" | "blast" | "ray";
  /** Its own class, before distance and cover. */
  readonly efClass: EfClass;
  readonly at: Spot;
  /** Who laid, placed, made or set it off, when that is known. */
  readonly by?: string;
}

/** What makes a player's time no fair measure of survival play. */
export const HELPS = ["kit", "creative", "spectator", "range"] as const;
export type Help = (typeof HELPS)[number];

export interface PlayTime {
  /** For which the player has been online in this world. */
  readonly seconds: number;
  /** All that has helped them by then. */
  readonly helpedBy: readonly Help[];
}

/** How far a player has come. It repeats the earlier times, so that the last part of a split log is enough. */
export interface Standing extends PlayTime {
  readonly player: string;
  /** Different in each world that the player starts. */
  readonly attempt: string;
  /** They may have played before their time was counted, so each time is a lower bound. */
  readonly isPartial: boolean;
  /** Milestones, in the order in which they were reached. */
  readonly reached: readonly (PlayTime & { readonly id: string })[];
  /** Every milestone that is behind them, with those that were skipped or never timed. */
  readonly passed: readonly string[];
}

/** `critical` is one hit that is too strong, and `drained` one that took the last of the charge. */
export type RebootCause = "critical" | "drained";

/** Play can repeat these without end, so they have a rate limit. A machine's `player` last loaded it, and is online. */
export type LimitedEvent = {
  readonly at: Spot;
  /** How many lines of this event and player the limit left out before this one. */
  readonly omitted?: number;
} & (
  | { readonly event: "upgrade"; readonly player?: string; readonly fromTier?: number; readonly tier: number }
  | { readonly event: "rupture"; readonly player?: string; readonly cause: Rupture; readonly overdrive: boolean }
  | {
      readonly event: "reboot";
      readonly player: string;
      readonly tier: number;
      readonly cause: RebootCause;
      readonly damage: number;
    }
);

export type LogEvent =
  | LimitedEvent
  | ({ readonly event: "milestone"; readonly id: string } & Standing)
  /** Every five minutes of a player's own time, and when they leave. */
  | ({ readonly event: "progress" } & Standing)
  | { readonly event: "start" }
  /**
   * One kind and class of source, until it has been gone for a few seconds. `culprit` is the strongest of them, and
   * `peak` the player's highest dose meanwhile. Release 0.1.0 wrote one line for all the sources of an unbroken stretch.
   */
  | {
      readonly event: "exposure";
      readonly player: string;
      readonly culprit: Culprit;
      readonly seconds: number;
      readonly peak: number;
    }
  /** `cause` is `ricenite`, `relaxation`, `blast`, or one of the game's damage causes. */
  | {
      readonly event: "death";
      readonly player: string;
      readonly cause: string;
      readonly dose: number;
      readonly at: Spot;
      readonly culprit?: Culprit;
    }
  | { readonly event: "milk"; readonly player: string; readonly from: number; readonly to: number }
  | {
      readonly event: "roll";
      readonly player: string;
      readonly device: DeviceKind;
      readonly tool: ToolClass;
      /** Per cent. */
      readonly risk: number;
      readonly failed: boolean;
      readonly forced: boolean;
    }
  | { readonly event: "achievement"; readonly player: string; readonly id: string }
  /** `player` is absent for the console. The stamp is the balance after the change. */
  | {
      readonly event: "tune";
      readonly player?: string;
      readonly key: string;
      readonly from: SettingValue;
      readonly to: SettingValue;
    }
  | { readonly event: "preset"; readonly player?: string; readonly name: string }
  /** `text` is the operator's remark. */
  | {
      readonly event: "checklist";
      readonly player: string;
      readonly step: string;
      readonly answer: Answer;
      readonly text?: string;
    }
  | { readonly event: "note"; readonly player?: string; readonly text: string; readonly at?: Spot };

export type LogLine = LogEvent & {
  readonly v: typeof LOG_VERSION;
  /** Ticks that this world has really run. */
  readonly tick: number;
  /** With `run`, identifies the line, so that one which appears in two log files is counted once. */
  readonly line: number;
  /** Different at each start of the script. */
  readonly run: string;
  readonly balance: BalanceStamp;
};
