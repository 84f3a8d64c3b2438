/** Where a default comes from: the specification, a ruling on it, or our own invention. */
export type Origin = "spec" | "ruling" | "invented";

interface Described {
  readonly origin: Origin;
  readonly about: string;
  /** Baked into the pack files, so a change needs a rebuild. Every other key is read each time it is used. */
  readonly baked?: true;
}

export interface NumberSetting extends Described {
  readonly type: "number" | "integer";
  readonly unit: string;
  readonly min: number;
  readonly max: number;
}

export interface SwitchSetting extends Described {
  readonly type: "switch";
}

interface ChoiceSetting<Option extends string = string> extends Described {
  readonly type: "choice";
  readonly options: readonly Option[];
}

interface IdListSetting extends Described {
  readonly type: "ids";
}

export type Setting = NumberSetting | SwitchSetting | ChoiceSetting | IdListSetting;
export type SettingValue = number | boolean | string | readonly string[];

export interface SettingGroup {
  readonly [name: string]: Setting | SettingGroup;
}

export type ValueOf<Node> = Node extends NumberSetting
  ? number
  : Node extends SwitchSetting
    ? boolean
    : Node extends ChoiceSetting<infer Option>
      ? Option
      : Node extends IdListSetting
        ? readonly string[]
        : { readonly [Name in keyof Node]: ValueOf<Node[Name]> };

export type Range = readonly [min: number, max: number];

export function number(unit: string, [min, max]: Range, origin: Origin, about: string): NumberSetting {
  return { type: "number", unit, min, max, origin, about };
}

export function integer(unit: string, range: Range, origin: Origin, about: string): NumberSetting {
  return { ...number(unit, range, origin, about), type: "integer" };
}

export function toggle(origin: Origin, about: string): SwitchSetting {
  return { type: "switch", origin, about };
}

export function choice<Option extends string>(options: Option[], origin: Origin, about: string): ChoiceSetting<Option> {
  return { type: "choice", options, origin, about };
}

export function ids(origin: Origin, about: string): IdListSetting {
  return { type: "ids", origin, about };
}

export function baked<Kind extends Setting>(setting: Kind): Kind {
  return { ...setting, baked: true };
}

export function isSetting(node: Setting | SettingGroup): node is Setting {
  return typeof node.type === "string";
}
