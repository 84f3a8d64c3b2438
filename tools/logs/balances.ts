/** Resolves the balance stamp of a log line against this version's defaults and presets. */
import { createHash } from "node:crypto";
import { balanceOf, differences, misorderedKeys, settingsOf, valuesOf } from "../../scripts/rules/balance/keys.ts";
import type { Difference, Values } from "../../scripts/rules/balance/keys.ts";
import { parseValue } from "../../scripts/rules/balance/parse-value.ts";
import type { Setting, SettingValue } from "../../scripts/rules/balance/setting.ts";
import { brokenCanon, type CanonRule } from "../../scripts/rules/canon.ts";
import type { BalanceStamp } from "../../scripts/rules/log-line.ts";
import type { PhaseEffects } from "../../scripts/rules/phases.ts";
import { loadStudyInput } from "../balance/load-input.ts";
import { hoursToMilestones } from "../balance/progression/plans.ts";
import type { StudyInput } from "../balance/study.ts";
import { DEFAULT_PRESET, describeChanges, loadDesign, presetFiles } from "../shared/balance/load-balance.ts";
import { presetDesignOf, readPresetEntries } from "../shared/design/entries.ts";
import { InputError } from "../shared/io/input-error.ts";
import type { Prediction } from "./testers.ts";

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
  /** What the preset changes in `data/design`, when it is in `data/presets`. A log holds only the preset's name. */
  readonly design?: object;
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

interface Preset {
  readonly file: string | undefined;
  readonly values: Values;
  readonly settings: ReadonlyMap<string, Setting>;
  readonly effects: PhaseEffects;
  readonly design: object | undefined;
  readonly key: string;
}

function readPreset(name: string, file: string | undefined): Preset {
  const { balance, effects } = loadDesign({ preset: file });
  const changes = Object.fromEntries(describeChanges(balance).map(({ key, value }) => [key, value]));
  const design = presetDesignOf(file === undefined ? [] : readPresetEntries(file));
  return { file, values: valuesOf(balance), settings: settingsOf(balance), effects, design, key: keyOf(name, changes) };
}

export class Balances {
  private readonly shipped = readPreset(DEFAULT_PRESET, undefined);
  /** Read up front: a name in a log must never be opened as a path. */
  private readonly presets = new Map<string, Preset>([[DEFAULT_PRESET, this.shipped]]);
  private readonly predictions = new Map<string, Prediction>();
  private readonly studyInputs = new Map<string | undefined, StudyInput>();

  constructor() {
    for (const [name, file] of presetFiles()) {
      try {
        if (name !== DEFAULT_PRESET) this.presets.set(name, readPreset(name, file));
      } catch (error) {
        // Presets only shorten the groups' names, so one that is half edited must not stop the report.
        if (!(error instanceof InputError)) throw error;
      }
    }
  }

  identify({ preset, changes }: BalanceStamp): Identity {
    const key = keyOf(preset, changes);
    if (preset !== LATEST && this.presets.get(preset)?.key === key) return { key, name: preset };
    return { key, name: `${slugOf(preset)}-${createHash("sha256").update(key).digest("hex").slice(0, 6)}` };
  }

  resolve(stamp: BalanceStamp): Resolved {
    const { values: base, settings, effects, design } = this.presets.get(stamp.preset) ?? this.shipped;
    // The game logs no change for the keys that a preset's own processes bring, unless they were tuned.
    const own = [...base].filter(([key]) => !this.shipped.values.has(key));
    const accepted = new Map(own);
    const refused = new Map<string, SettingValue>();
    for (const [key, logged] of Object.entries(stamp.changes)) {
      const setting = settings.get(key);
      const value = setting && parseValue(setting, logged);
      (value === undefined ? refused : accepted).set(key, value ?? logged);
    }
    const values = new Map([...this.shipped.values, ...accepted]);
    const broken = brokenCanon(balanceOf(values), effects);
    return {
      preset: stamp.preset,
      changes: Object.fromEntries([...values].filter(([key]) => accepted.has(key))),
      design,
      liveChanges: differences(base, values),
      refused: Object.fromEntries(refused),
      misordered: misorderedKeys(values),
      breaksCanon: stamp.breaksCanon || broken.length > 0,
      brokenCanon: broken,
    };
  }

  /** By the progression study, with the design of the stamp's preset if that is known. */
  predict(stamp: BalanceStamp): Prediction {
    const { key, name } = this.identify(stamp);
    const prediction = this.predictions.get(key) ?? { balance: name, seconds: this.secondsToMilestones(stamp) };
    this.predictions.set(key, prediction);
    return prediction;
  }

  private secondsToMilestones(stamp: BalanceStamp): Map<string, number> {
    const { changes, refused, misordered } = this.resolve(stamp);
    // It would be a prediction for some other balance.
    if (misordered || Object.keys(refused).length > 0) return new Map();
    const { file } = this.presets.get(stamp.preset) ?? this.shipped;
    const input = this.studyInputs.get(file) ?? loadStudyInput({ preset: file });
    this.studyInputs.set(file, input);
    const balance = balanceOf(new Map([...this.shipped.values, ...Object.entries(changes)]));
    const hours = hoursToMilestones({ ...input, balance });
    return new Map([...hours].map(([id, each]) => [id, Math.round(each * 3600)]));
  }
}
