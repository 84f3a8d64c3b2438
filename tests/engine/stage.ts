import { onTestFinished } from "vitest";
import type { Action } from "../../tools/engine/protocol.ts";
import { openGame, type GameOptions } from "../../tools/engine/host/game.ts";
import { testPacks, type Files } from "./test-packs.ts";

export const VMS = ["node", "quickjs"] as const;

export interface Play extends Partial<GameOptions> {
  /** Script for the top level, and for `startup` with its event as `e`. */
  top?: string;
  startup?: string;
  /** Function bodies that `call` runs in a timer, with Ann as `p` and the overworld as `d`. */
  calls?: Record<string, string>;
  files?: Files;
  /** Ann joins at the origin unless this is set. */
  empty?: boolean;
}

function script({ top = "", startup = "", calls = {} }: Play): string {
  return `
    import * as mc from "@minecraft/server";
    import * as ui from "@minecraft/server-ui";
    const { world, system } = mc;
    const log = (value) => console.log("=" + JSON.stringify(value ?? null));
    const attempt = (work) => { try { return work(); } catch (error) { return error.name; } };
    const at = (x, y, z) => ({ x, y, z });
    const kept = {};
    const calls = { ${Object.entries(calls).map(([name, body]) => `${name}(p, d) { ${body} }`)} };
    system.beforeEvents.startup.subscribe((e) => {
      const mandatoryParameters = [{ name: "name", type: "String" }];
      e.customCommandRegistry.registerCommand(
        { name: "t:call", description: "", permissionLevel: 0, cheatsRequired: false, mandatoryParameters },
        (_, name) => void system.run(() => {
          const result = calls[name](world.getAllPlayers()[0], world.getDimension("overworld"));
          console.log(">" + JSON.stringify(result ?? null));
        }),
      );
      ${startup}
    });
    ${top}`;
}

/** A game with a tiny script, which reports through the console. */
export async function stage(play: Play = {}) {
  const game = await openGame({ packs: testPacks(script(play), play.files), ...play });
  onTestFinished(() => game.close());
  if (!play.empty) game.act({ join: { who: "Ann" } });
  const printed = (mark: string, from: number) =>
    game
      .view()
      .console.slice(from)
      .filter((line) => line.startsWith(mark))
      .map((line) => JSON.parse(line.slice(1)));
  let read = 0;
  return {
    ...game,
    ann: () => game.view().entities.Ann,
    do: (...actions: Action[]) => actions.forEach((action) => game.act(action)),
    /** Takes one tick. */
    call(name: string) {
      const from = game.view().console.length;
      game.act({ run: `call ${name}` });
      return printed(">", from)[0];
    },
    /** What the script has passed to `log` since the last reading. */
    logs() {
      const values = printed("=", read);
      read = game.view().console.length;
      return values;
    },
  };
}

/** Runs one function body, and gives its result with the problems that it caused. */
export async function evaluate(body: string, play: Play = {}) {
  const game = await stage({ ...play, calls: { only: body } });
  return { result: game.call("only"), problems: game.problems(), game };
}
