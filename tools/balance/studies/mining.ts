import { dropsWhenMined, miningRisk, type ToolClass } from "../../../scripts/rules/devices.ts";
import { TOOL_NAMES } from "../../shared/report/tool-names.ts";
import { matters, within, type Corridor } from "../check.ts";
import { columnsIn, yesOrNo, type Study, type Table } from "../study.ts";

const DEVICES_IN_MINE: Corridor = [3, 6, "none"];
const RUSSIAN_TOOLS: Readonly<Record<ToolClass, string>> = {
  silk: "«Шёлковое касание»",
  fine: "алмазная или незеритовая кирка",
  iron: "железная кирка",
  other: "всё остальное",
};

export const MINING: Study = {
  id: "mining",
  title: ["Добыча БЭС", "Mining a BES"],
  run({ balance }) {
    const { bes } = balance;
    const { mine } = balance.sites;
    const risk = (tool: ToolClass): number => miningRisk("sound", tool, bes);
    const inAnyOf = (devices: number, tool: ToolClass): number => 100 * (1 - (1 - risk(tool) / 100) ** devices);
    const table: Table = {
      id: "mining",
      title: ["Вероятность взрыва, в процентах", "The chance of a blast, in per cent"],
      note: [
        "Для Шахты дана вероятность при добыче всех её исправных устройств подряд.",
        "A Mine's figure is for taking all its sound devices, one after another.",
      ],
      corner: ["Инструмент", "Tool"],
      columns: [
        ...columnsIn(
          "percent",
          ["исправное устройство", "sound device"],
          ["старое устройство", "old device"],
          ["наименьшая Шахта", "smallest Mine"],
          ["наибольшая Шахта", "largest Mine"],
        ),
        [["выпадает", "drops it"], "none"],
      ],
      rows: (Object.keys(TOOL_NAMES) as ToolClass[]).map((tool) => [
        [RUSSIAN_TOOLS[tool], TOOL_NAMES[tool]],
        risk(tool),
        miningRisk("old", tool, bes),
        inAnyOf(mine.fewest_devices, tool),
        inAnyOf(mine.most_devices, tool),
        yesOrNo(dropsWhenMined(tool)),
      ]),
    };
    const diamond = "bes.odds.diamond_pickaxe";
    return {
      tables: [table],
      charts: [],
      checks: [
        within(
          "mining.diamond",
          ["Риск с алмазной киркой", "The risk with a diamond pickaxe"],
          risk("fine"),
          [2, 2, "percent"],
          [diamond],
        ),
        within(
          "mining.old_device",
          ["Риск со старым устройством", "The risk with an old device"],
          miningRisk("old", "fine", bes),
          [10, 15, "percent"],
          ["bes.odds.old_device"],
        ),
        within(
          "mining.by_hand",
          ["Риск при добыче рукой", "The risk by hand"],
          risk("other"),
          [50, 50, "percent"],
          ["bes.odds.other_tool"],
        ),
        within(
          "mining.fewest_devices",
          ["Наименьшее число устройств в Шахте", "The fewest devices in a Mine"],
          mine.fewest_devices,
          DEVICES_IN_MINE,
          ["sites.mine.fewest_devices"],
        ),
        within(
          "mining.most_devices",
          ["Наибольшее число устройств в Шахте", "The most devices in a Mine"],
          mine.most_devices,
          DEVICES_IN_MINE,
          ["sites.mine.most_devices"],
        ),
        matters(
          "mining.silk_touch",
          ["«Шёлковое касание»: риск ниже на", "Silk Touch: the risk is lower by"],
          risk("fine") - risk("silk"),
          "percent",
          [diamond],
        ),
      ],
    };
  },
};
