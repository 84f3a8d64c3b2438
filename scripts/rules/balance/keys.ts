/** The balance as dotted keys, such as `dose.viercite.speed`. */
import { COST_SETTINGS } from "./production-schema.ts";
import { BALANCE_SCHEMA, ORDERED_KEYS, type Balance } from "./schema.ts";
import { isSetting, type Setting, type SettingGroup, type SettingValue } from "./setting.ts";

export type Values = ReadonlyMap<string, SettingValue>;

function settingsIn(group: SettingGroup, prefix: string): [string, Setting][] {
  return Object.entries(group).flatMap(([name, node]): [string, Setting][] =>
    isSetting(node) ? [[prefix + name, node]] : settingsIn(node, `${prefix}${name}.`),
  );
}

/** The keys that every design has. */
export const SETTINGS: ReadonlyMap<string, Setting> = new Map(settingsIn(BALANCE_SCHEMA, ""));

const COST_KEY = /^processes\.([a-z]\w*)\.(?:seconds|energy)$/;

export function schemaWith(keys: Iterable<string>): SettingGroup {
  const costs = [...keys].flatMap((key) => COST_KEY.exec(key)?.[1] ?? []).map((name) => [name, COST_SETTINGS] as const);
  return { ...BALANCE_SCHEMA, processes: { ...BALANCE_SCHEMA.processes, ...Object.fromEntries(costs) } };
}

/** `SETTINGS`, and those of `keys` that are the time and cost of an added process. */
export function settingsWith(keys: Iterable<string>): ReadonlyMap<string, Setting> {
  return new Map(settingsIn(schemaWith(keys), ""));
}

export function settingsOf({ processes }: Balance): ReadonlyMap<string, Setting> {
  return settingsWith(Object.keys(processes).map((name) => `processes.${name}.seconds`));
}

export function valuesOf(balance: Balance): Values {
  const read = (key: string): unknown =>
    key.split(".").reduce<unknown>((node, name) => (node as Record<string, unknown>)[name], balance);
  return new Map([...settingsOf(balance).keys()].map((key) => [key, read(key) as SettingValue]));
}

/** `values` must hold every key, each already accepted by `parseValue`. */
export function balanceOf(values: Values): Balance {
  const fill = (group: SettingGroup, prefix: string): unknown =>
    Object.fromEntries(
      Object.entries(group).map(([name, node]) => [
        name,
        isSetting(node) ? values.get(prefix + name) : fill(node, `${prefix}${name}.`),
      ]),
    );
  return fill(schemaWith(values.keys()), "") as Balance;
}

export function misorderedKeys(values: Values): readonly [string, string] | undefined {
  return ORDERED_KEYS.find(([low, high]) => Number(values.get(low)) > Number(values.get(high)));
}

export interface Difference {
  readonly key: string;
  readonly from: SettingValue;
  readonly to: SettingValue;
}

/** `after` may hold only some of the keys. */
export function differences(before: Values, after: Values): Difference[] {
  return [...before].flatMap(([key, from]) => {
    const to = after.get(key) ?? from;
    return String(to) === String(from) ? [] : [{ key, from, to }];
  });
}
