import type { DeviceKind } from "../rules/devices.ts";

/** The two-high block, and its item, of each kind of БЭС. */
export const DEVICES: Readonly<Record<DeviceKind, string>> = {
  sound: "energatives:bes",
  old: "energatives:bes_old",
  misfire: "energatives:bes_misassembled",
};

export const DETONATOR = "energatives:detonator";
export const BOMB_CORE = "energatives:bes_bomb_core";
export const FALLOUT_FILM = "energatives:fallout_film";
export const COOLED_FILM = "energatives:cooled_film";
export const FILMS = [FALLOUT_FILM, COOLED_FILM];

/** `lower` or `upper`. The lower half is the device; the upper one only completes it. */
export const HALF = "energatives:half";

export const DEVICE_COMPONENT = "energatives:device";
export const DETONATOR_COMPONENT = "energatives:detonator_button";
export const FILM_COMPONENT = "energatives:film";

/** An old device's cracked screen leaks this class, placed or carried. */
export const LEAK_CLASS = 2;
