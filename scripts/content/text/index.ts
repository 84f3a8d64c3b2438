/** Every line that the script shows. The build writes the `.lang` files from these tables. */
import type { Translated } from "../languages.ts";
import { ACHIEVEMENT_TEXT } from "./achievements.ts";
import { BALANCE_TEXT } from "./balance.ts";
import { BOMB_TEXT } from "./bomb.ts";
import { CANON_TEXT } from "./canon.ts";
import { CHECKLIST_TEXT, STEP_TEXT } from "./checklist.ts";
import { COMMAND_TEXT } from "./commands.ts";
import { DOCUMENTS_TEXT } from "./documents.ts";
import { DOSE_TEXT } from "./dose.ts";
import { DUCTS_TEXT } from "./ducts.ts";
import { EFFECT_TEXT } from "./effects.ts";
import { EQUIPMENT_TEXT } from "./equipment.ts";
import { EVIDENCE_TEXT } from "./evidence.ts";
import { GEAR_TEXT } from "./gear.ts";
import { GUIDE_TEXT } from "./guide.ts";
import { HEAT_TEXT } from "./heat.ts";
import { MACHINES_TEXT } from "./machines.ts";
import { MILESTONE_TEXT } from "./milestones.ts";
import { MULTIBLOCKS_TEXT } from "./multiblocks.ts";
import { NUMBER_TEXT } from "./numbers.ts";
import { RANGE_TEXT } from "./range.ts";
import { REACTOR_TEXT } from "./reactor.ts";
import { RECIPE_BROWSER_TEXT } from "./recipe-browser.ts";
import { SCREENS_TEXT } from "./screens.ts";
import { SELFTEST_TEXT } from "./selftest.ts";
import { SITES_TEXT } from "./sites.ts";
import { TUNING_TEXT } from "./tuning.ts";
import { WEAPONS_TEXT } from "./weapons.ts";

const LINES = {
  ...NUMBER_TEXT,
  ...DOSE_TEXT,
  ...COMMAND_TEXT,
  ...ACHIEVEMENT_TEXT,
  ...BOMB_TEXT,
  ...SITES_TEXT,
  ...DOCUMENTS_TEXT,
  ...CANON_TEXT,
  ...MACHINES_TEXT,
  ...DUCTS_TEXT,
  ...SCREENS_TEXT,
  ...MULTIBLOCKS_TEXT,
  ...REACTOR_TEXT,
  ...EQUIPMENT_TEXT,
  ...GEAR_TEXT,
  ...WEAPONS_TEXT,
  ...HEAT_TEXT,
  ...TUNING_TEXT,
  ...EVIDENCE_TEXT,
  ...RANGE_TEXT,
  ...CHECKLIST_TEXT,
  ...GUIDE_TEXT,
  ...MILESTONE_TEXT,
  ...RECIPE_BROWSER_TEXT,
  ...SELFTEST_TEXT,
} as const satisfies Record<string, Translated>;

export const TEXT: Readonly<Record<string, Translated>> = { ...LINES, ...BALANCE_TEXT, ...EFFECT_TEXT, ...STEP_TEXT };

export type TextKey = keyof typeof LINES;

type Placeholders<Line, Value> = Line extends `${string}%s${infer Rest}` ? [Value, ...Placeholders<Rest, Value>] : [];

/** One argument for each `%s`, so that a missing one does not compile. */
export type ArgumentsOf<Key extends TextKey, Value> = Placeholders<(typeof LINES)[Key][0], Value>;

/** A line that takes no argument. */
export type PlainKey = { [Key in TextKey]: ArgumentsOf<Key, unknown> extends [] ? Key : never }[TextKey];
