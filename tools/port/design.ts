/** The design's tables as the preset makes them, the phases of the dose, and the guide's milestones. */
import { tablesOf, type Design } from "../../scripts/content/design.ts";
import { MILESTONES } from "../../scripts/content/milestones.ts";
import { phaseBands, type EffectLevels } from "../../scripts/rules/phases.ts";
import { jsonFile, type PackFile } from "../build/files.ts";
import { itemOf } from "./items.ts";
import { code, pageFile, table } from "./page.ts";

const listed = (levels: EffectLevels): string =>
  Object.entries(levels)
    .map(([effect, level = 1]) => `${code(effect)} ${level}`)
    .join(", ");

function milestonesFile({ machines }: Design): PackFile {
  const rows = MILESTONES.map(({ machine, items, recipes, ...milestone }) => ({
    ...milestone,
    items: items.map(itemOf),
    machine: machine && machines[machine]?.id,
    recipes: recipes.map(itemOf),
  }));
  return jsonFile("data/milestones.json", rows);
}

export function designFiles(design: Design): PackFile[] {
  const { effects, balance } = design;
  const phases = phaseBands(balance.dose).map((band) => ({ ...band, effects: effects[band.phase] }));
  return [
    ...Object.entries(tablesOf(design)).map(([name, rows]) => jsonFile(`data/design/${name}.json`, rows)),
    jsonFile("data/phases.json", phases),
    milestonesFile(design),
    pageFile("design.md", {
      phases: table(
        ["Phase", "From", "To", "Effects and their levels"],
        phases.map(({ phase, from, to, effects: levels }) => [code(phase), from, to, listed(levels)]),
      ),
      lethal: balance.dose.damage.lethal,
      full_scale: balance.dose.damage.full_scale,
      slow: listed(effects.slow),
      weak: listed(effects.weak),
    }),
  ];
}
