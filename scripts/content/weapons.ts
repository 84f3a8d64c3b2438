/** The ids of the hand weapons. The emitter is a machine. */

export const RAY_GUN = "energatives:ray_gun";
export const BLADE = "energatives:t_iridium_blade";

export const RAY_GUN_COMPONENT = "energatives:ray";
export const BLADE_COMPONENT = "energatives:blade";
