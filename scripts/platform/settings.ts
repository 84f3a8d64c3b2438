/**
 * The current balance: the values that the pack was built with, plus this world's changes. The changes are in the world property
 * `balance`, and their earlier states, for undo, in `balance_history`.
 */
import { world } from "@minecraft/server";
import type { BuiltBalance } from "../rules/balance/built.ts";
import { balanceOf, differences, settingsOf, valuesOf, type Difference, type Values } from "../rules/balance/keys.ts";
import { parseValue } from "../rules/balance/parse-value.ts";
import type { Balance } from "../rules/balance/schema.ts";
import { guard, warn } from "./guard.ts";
import { Saved } from "./saved.ts";
import { isObject, isString, listOf, maybe, objectOf, recordOf } from "./validators.ts";

declare const BUILT_BALANCE: BuiltBalance;
export const BUILT = BUILT_BALANCE;
/** With the keys of the processes that the design adds. */
export const BUILT_SETTINGS = settingsOf(BUILT.defaults);

interface Tuning {
  readonly preset?: string;
  readonly values: Readonly<Record<string, unknown>>;
  /** Who set each value; empty for the console. */
  readonly authors: Readonly<Record<string, string>>;
}

interface BalanceChange {
  readonly by: string | undefined;
  readonly preset: string | undefined;
  readonly changes: readonly Difference[];
}

const TUNING = objectOf<Tuning>({ preset: maybe(isString), values: isObject, authors: recordOf(isString) });
/** Of the 32,767 bytes that a property holds, leaving room for names in Cyrillic. */
const HISTORY_CHARACTERS = 16_000;

export class Settings {
  balance: Balance;
  values: Values;
  readonly defaults: Values = valuesOf(BUILT.defaults);
  readonly built: Values = new Map([...this.defaults, ...Object.entries(BUILT.changes)]);

  private readonly tuning = new Saved<Tuning>(world, "balance", TUNING, { values: {}, authors: {} });
  private readonly history = new Saved(world, "balance_history", listOf(TUNING), []);
  private readonly listeners: ((change: BalanceChange) => void)[] = [];

  constructor() {
    this.values = this.combine();
    this.balance = balanceOf(this.values);
  }

  get preset(): string {
    return this.tuning.value.preset ?? BUILT.preset;
  }

  /** `undefined` if nobody changed it in this world, and empty if the console did. */
  authorOf(key: string): string | undefined {
    return this.tuning.value.authors[key];
  }

  onChange(listener: (change: BalanceChange) => void): void {
    this.listeners.push(listener);
  }

  /** All at once, as one step of undo. The values must have passed `parseValue`. */
  change(assignments: Values, by: string | undefined, preset?: string): readonly Difference[] {
    const before = this.tuning.value;
    const [values, authors] = [new Map(Object.entries(before.values)), new Map(Object.entries(before.authors))];
    const changes = differences(this.values, assignments);
    if (changes.length === 0 && (preset ?? this.preset) === this.preset) return [];
    for (const { key, to } of changes) {
      values.set(key, to);
      authors.set(key, by ?? "");
      // A value that is back where the build put it should follow the next build again.
      if (String(to) === String(this.built.get(key))) for (const table of [values, authors]) table.delete(key);
    }
    const history = [...this.history.value, before];
    while (JSON.stringify(history).length > HISTORY_CHARACTERS) history.shift();
    const after = {
      preset: preset ?? before.preset,
      values: Object.fromEntries(values),
      authors: Object.fromEntries(authors),
    };
    return this.apply(after, history, by, preset);
  }

  /** `undefined` when there is nothing to undo. */
  undo(by: string | undefined): readonly Difference[] | undefined {
    const history = [...this.history.value];
    const earlier = history.pop();
    const preset = earlier?.preset ?? BUILT.preset;
    return earlier && this.apply(earlier, history, by, preset === this.preset ? undefined : preset);
  }

  private apply(
    tuning: Tuning,
    history: readonly Tuning[],
    by: string | undefined,
    preset: string | undefined,
  ): readonly Difference[] {
    this.tuning.set(tuning);
    this.history.set(history);
    const values = this.combine();
    const changes = differences(this.values, values);
    this.values = values;
    this.balance = balanceOf(values);
    for (const listener of this.listeners) guard("a change of balance", () => listener({ by, preset, changes }));
    return changes;
  }

  private combine(): Values {
    const values = new Map(this.built);
    for (const [key, saved] of Object.entries(this.tuning.value.values)) {
      const setting = BUILT_SETTINGS.get(key);
      const value = setting && !setting.baked ? parseValue(setting, saved) : undefined;
      if (value === undefined) warn(`this version cannot use the world's value for "${key}", and ignores it`);
      else values.set(key, value);
    }
    return values;
  }
}
