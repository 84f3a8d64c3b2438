/**
 * Everything that is remembered in place of reading the world again, and can go out of date. docs/rules.md lists the
 * delays that this causes. Tests turn a cache off by setting its lifetime to zero in the built script.
 */
import { toTicks } from "../rules/units.ts";

/** In ticks. */
export const CACHE_LIFETIMES = {
  machineSaving: toTicks(10),
};
