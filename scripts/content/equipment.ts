/** Hand-held equipment. */

export const EQUIPMENT = {
  vacuum: "energatives:vacuum",
  sprayer: "energatives:sprayer",
  navigator: "energatives:navigator",
  cryostat: "energatives:portable_cryostat",
  safe: "energatives:transport_safe",
} as const;

export type Tool = keyof typeof EQUIPMENT;

export const EQUIPMENT_COMPONENT = "energatives:equipment";

export const TOOLS = Object.keys(EQUIPMENT) as readonly Tool[];
