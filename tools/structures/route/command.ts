/** `energatives structure route` */
import { readAsBedrock as read } from "../convert/inspect.ts";
import { isLethal, type Step } from "../../shared/structures/route/find-route.ts";
import { routeOf } from "./site-files.ts";
import { describeBreak, type Leg } from "../../shared/structures/route/site-route.ts";

export interface RouteOptions {
  readonly jumps: boolean;
  readonly steps?: boolean;
  readonly json?: boolean;
}

function describeStep({ kind, at, opens, gap, drop }: Step): string {
  const jump = gap === undefined ? "" : `, a gap of ${Number(gap.toFixed(1))} over a drop of ${String(drop)}`;
  return `  ${kind.padEnd(5)} ${at.join(" ")}${jump}${opens ? ", opening the way" : ""}`;
}

export function runRoute(file: string, options: RouteOptions): number {
  const legs = routeOf(file, read(file), options.jumps);
  const ok = legs.every(({ found }) => found);
  const linesOf = (leg: Leg): string[] => {
    const jumps = leg.steps.filter(({ kind }) => kind === "jump");
    const tally = `${jumps.length} gap jumps, ${jumps.filter(isLethal).length} over a lethal drop`;
    const summary = leg.found ? `The way ${leg.name}: ${leg.steps.length - 1} moves, ${tally}.` : describeBreak(leg);
    return [summary, ...(options.steps ? leg.steps.map(describeStep) : [])];
  };
  console.log(options.json ? JSON.stringify({ ok, legs }) : legs.flatMap(linesOf).join("\n"));
  return ok ? 0 : 1;
}
