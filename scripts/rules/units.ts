export const TICKS_PER_SECOND = 20;
export const MAX_DOSE = 1000;
/** A player's maximum health, without any hearts that an effect adds. */
export const FULL_HEALTH = 20;
/** Ticks between two updates of a player. Ricenite must be noticed within this many. */
export const PLAYER_PERIOD = 5;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function toSeconds(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}

/** `m:ss`, rounded up so that a running timer never reads zero. */
export function formatTicks(ticks: number): string {
  const seconds = Math.ceil(toSeconds(ticks));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
