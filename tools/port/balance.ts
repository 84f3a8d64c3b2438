/** Every balance key with what is known about it, for programs and for people. */
import { settingsOf, valuesOf } from "../../scripts/rules/balance/keys.ts";
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import type { Setting, SettingValue } from "../../scripts/rules/balance/setting.ts";
import { energyOf, secondsOf } from "../../scripts/rules/production.ts";
import { toTicks } from "../../scripts/rules/units.ts";
import { jsonFile, type PackFile } from "../build/files.ts";
import { HBM_SCALE, hbmEnergy, hbmFigure, hbmPower, type HbmFigure } from "./energy.ts";
import { code, pageFile, table } from "./page.ts";

export interface Entry {
  readonly key: string;
  readonly setting: Setting;
  readonly value: SettingValue;
  readonly hbm: HbmFigure | undefined;
}

export function entriesOf(balance: Balance): Entry[] {
  const settings = settingsOf(balance);
  return [...valuesOf(balance)].flatMap(([key, value]) => {
    const setting = settings.get(key);
    return setting ? [{ key, setting, value, hbm: hbmFigure(setting, value) }] : [];
  });
}

function rowOf({ key, setting, value, hbm }: Entry): string[] {
  const [unit, range] = "unit" in setting ? [setting.unit, `${setting.min} to ${setting.max}`] : ["", ""];
  const shown = typeof value === "object" ? value.map(code).join(", ") : String(value);
  const accepted = setting.type === "choice" ? setting.options.join(", ") : range;
  return [code(key), shown, unit, hbm ? `${hbm.value} ${hbm.unit}` : "", accepted, setting.origin, setting.about];
}

function comparison(balance: Balance): string {
  const draw = (cost: string): string => {
    const process = { id: cost, cost, takes: {}, gives: {} };
    const seconds = secondsOf(process, balance);
    return `${hbmPower(energyOf(process, balance) / seconds)} HE/tick for ${toTicks(seconds)} ticks`;
  };
  const { gear, reactor } = balance;
  return table(
    ["Figure", "Ours, scaled", "HBM CE"],
    [
      ["A point of damage", `${hbmEnergy(gear.field.price)} HE`, "T-51: 1000 HE for a point of wear"],
      ["Centrifuge", draw("centrifuge"), "200 HE/tick for 200 ticks"],
      ["Arc furnace", draw("t_iridium"), "1000 HE/tick for 400 ticks, times 5 for each upgrade"],
      ["Mk. V's charge", `${hbmEnergy(gear.mk5.charge)} HE`, "T-51 helmet: 1000000 HE"],
      ["Accelerator, to Viercite", draw("viercite"), "Cyclotron: 1000000 HE/tick for 690 ticks"],
      ["Thermo-press", draw("press"), "None"],
      ["РЭС, normal mode", `${hbmPower(reactor.power)} HE/tick`, "Fusion torus: 1000000 HE/tick and up"],
    ],
  );
}

export function balanceFiles(balance: Balance): PackFile[] {
  const entries = entriesOf(balance);
  const keys = Object.fromEntries(entries.map(({ key, setting, value, hbm }) => [key, { value, hbm, ...setting }]));
  return [
    jsonFile("data/balance.json", { hbm_scale: HBM_SCALE, keys }),
    pageFile("balance.md", {
      scale: HBM_SCALE,
      comparison: comparison(balance),
      keys: table(["Key", "Value", "Unit", "HBM scale", "Range", "Origin", "Meaning"], entries.map(rowOf)),
    }),
  ];
}
