/** Starts the script on the headless engine, since only running it shows what it registers. */
import type { Registered } from "../engine/protocol.ts";
import { openGame } from "../engine/host/game.ts";
import { messageOf } from "../shared/io/input-error.ts";
import type { Packs } from "../shared/packs.ts";

export interface Startup {
  /** Absent when the script could not be started. */
  readonly registry?: Registered;
  readonly problems: readonly string[];
}

export async function startScript(packs: Packs): Promise<Startup> {
  try {
    const game = await openGame({ packs });
    try {
      return { registry: game.registered(), problems: game.problems() };
    } finally {
      game.close();
    }
  } catch (error) {
    return { problems: [messageOf(error)] };
  }
}
