import type { ToolClass } from "../../../scripts/rules/devices.ts";

export const TOOL_NAMES: Readonly<Record<ToolClass, string>> = {
  silk: "Silk Touch",
  fine: "diamond or netherite pickaxe",
  iron: "iron pickaxe",
  other: "anything else",
};
