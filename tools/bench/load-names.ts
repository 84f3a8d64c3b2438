/** Kept in its own file, so that `--help` can list them without loading the game. */
export const LOAD_NAMES = ["idle", "busy", "factory", "far", "crowd", "blasts", "soak"] as const;
export type LoadName = (typeof LOAD_NAMES)[number];
