import { dropsWhenMined, miningRisk } from "../../../scripts/rules/devices.ts";
import type { ToolClass } from "../../../scripts/rules/devices.ts";
import { TOOL_NAMES } from "../../shared/report/tool-names.ts";
import { matters, within } from "../check.ts";
import type { Corridor } from "../check.ts";
import type { Figures, Study } from "../study.ts";

const DEVICES_IN_MINE: Corridor = [3, 6, ""];

export const MINING: Study = {
  title: "Mining a БЭС",
  run({ balance }) {
    const { bes } = balance;
    const { mine } = balance.sites;
    const risk = (tool: ToolClass): number => miningRisk("sound", tool, bes);
    const inAnyOf = (devices: number, tool: ToolClass): number => 100 * (1 - (1 - risk(tool) / 100) ** devices);
    const table: Figures = {
      id: "mining",
      title: "The chance of a blast, in per cent",
      note: "A Mine's figure is for taking all its sound devices, one after another.",
      headings: ["Tool", "sound device", "old device", "smallest Mine", "largest Mine", "drops it"],
      rows: (Object.keys(TOOL_NAMES) as ToolClass[]).map((tool) => [
        TOOL_NAMES[tool],
        risk(tool),
        miningRisk("old", tool, bes),
        inAnyOf(mine.fewest_devices, tool),
        inAnyOf(mine.most_devices, tool),
        dropsWhenMined(tool) ? "yes" : "no",
      ]),
    };
    const diamond = "bes.odds.diamond_pickaxe";
    return {
      tables: [table],
      charts: [],
      checks: [
        within("The risk with a diamond pickaxe", risk("fine"), [2, 2, "%"], [diamond]),
        within("The risk with an old device", miningRisk("old", "fine", bes), [10, 15, "%"], ["bes.odds.old_device"]),
        within("The risk by hand", risk("other"), [50, 50, "%"], ["bes.odds.other_tool"]),
        within("The fewest devices in a Mine", mine.fewest_devices, DEVICES_IN_MINE, ["sites.mine.fewest_devices"]),
        within("The most devices in a Mine", mine.most_devices, DEVICES_IN_MINE, ["sites.mine.most_devices"]),
        matters("Silk Touch: the risk is lower by", risk("fine") - risk("silk"), "%", [diamond]),
      ],
    };
  },
};
