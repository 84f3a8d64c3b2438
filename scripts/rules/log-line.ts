/** What the add-on writes to the server's log, and `energatives logs` reads: the prefix, then one line of JSON. */
import type { SettingValue } from "./balance/setting.ts";
import type { DeviceKind, ToolClass } from "./devices.ts";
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

export type LogEvent =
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
