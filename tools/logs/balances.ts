/** Resolves the balance stamp of a log line against this version's defaults and presets. */
import { createHash } from "node:crypto";
import { balanceOf, differences, misorderedKeys, SETTINGS, valuesOf } from "../../scripts/rules/balance/keys.ts";
import type { Difference, Values } from "../../scripts/rules/balance/keys.ts";
import { parseValue } from "../../scripts/rules/balance/parse-value.ts";
import type { SettingValue } from "../../scripts/rules/balance/setting.ts";
import { brokenCanon } from "../../scripts/rules/canon.ts";
import type { CanonRule } from "../../scripts/rules/canon.ts";
import type { BalanceStamp } from "../../scripts/rules/log-line.ts";
import {
  DEFAULT_PRESET,
  describeChanges,
  loadBalance,
  loadDesign,
  presetFiles,
} from "../shared/balance/load-balance.ts";
import { InputError } from "../shared/io/input-error.ts";

type Changes = BalanceStamp["changes"];

export const LATEST = "latest";

export interface Identity {
  /** Equal for equal balances. */
  readonly key: string;
  /** Safe as a file name on any system, and the same whichever log it is found in. */
  readonly name: string;
}

export interface Resolved {
  readonly preset: string;
  /** From `data/balance.json`: all that this version accepts. */
  readonly changes: Changes;
  /** From the preset, when that is in `data/presets`; otherwise from `data/balance.json`. */
  readonly liveChanges: readonly Difference[];
  /** Keys that this version does not know, or whose values it refuses. */
  readonly refused: Changes;
  readonly misordered?: readonly [string, string];
  readonly breaksCanon: boolean;
  readonly brokenCanon: readonly CanonRule[];
}

function keyOf(preset: string, changes: Changes): string {
  return JSON.stringify([preset, Object.entries(changes).sort(([a], [b]) => (a < b ? -1 : 1))]);
}

function slugOf(preset: string): string {
  const words = preset.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? ["preset"];
  return Array.from(words.join("-")).slice(0, 40).join("");
}

export class Balances {
  private readonly design = loadDesign({});
  private readonly defaults = valuesOf(this.design.balance);
  /** Read up front: a name in a log must never be opened as a path. */
  private readonly presets = new Map<string, { readonly values: Values; readonly key: string }>();

  constructor() {
    for (const [name, file] of presetFiles()) {
      try {
        this.learn(name, file);
      } catch (error) {
        // Presets only shorten the groups' names, so one that is half edited must not stop the report.
        if (!(error instanceof InputError)) throw error;
      }
    }
    this.learn(DEFAULT_PRESET, undefined);
  }

  identify({ preset, changes }: BalanceStamp): Identity {
    const key = keyOf(preset, changes);
    if (preset !== LATEST && this.presets.get(preset)?.key === key) return { key, name: preset };
    return { key, name: `${slugOf(preset)}-${createHash("sha256").update(key).digest("hex").slice(0, 6)}` };
  }

  resolve(stamp: BalanceStamp): Resolved {
    const accepted = new Map<string, SettingValue>();
    const refused = new Map<string, SettingValue>();
    for (const [key, logged] of Object.entries(stamp.changes)) {
      const setting = SETTINGS.get(key);
      const value = setting && parseValue(setting, logged);
      (value === undefined ? refused : accepted).set(key, value ?? logged);
    }
    const values = new Map([...this.defaults, ...accepted]);
    const base = this.presets.get(stamp.preset)?.values ?? this.defaults;
    const broken = brokenCanon(balanceOf(values), this.design.effects);
    return {
      preset: stamp.preset,
      changes: Object.fromEntries([...values].filter(([key]) => accepted.has(key))),
      liveChanges: differences(base, values),
      refused: Object.fromEntries(refused),
      misordered: misorderedKeys(values),
      breaksCanon: stamp.breaksCanon || broken.length > 0,
      brokenCanon: broken,
    };
  }

  private learn(name: string, file: string | undefined): void {
    const balance = loadBalance({ preset: file });
    const changes = Object.fromEntries(describeChanges(balance).map(({ key, value }) => [key, value]));
    this.presets.set(name, { values: valuesOf(balance), key: keyOf(name, changes) });
  }
}
