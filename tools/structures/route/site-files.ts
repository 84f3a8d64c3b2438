/** A site's route, from its file and those beside it. */
import { existsSync } from "node:fs";
import path from "node:path";
import { InputError } from "../../shared/io/input-error.ts";
import { readAsBedrock as read } from "../convert/inspect.ts";
import type { Structure } from "../../shared/structures/mcstructure.ts";
import { finishedMine } from "../../shared/structures/access/rocket-access.ts";
import { anchorsIn } from "../../shared/structures/sites.ts";
import { entranceOf, siteRoute, type Leg } from "../../shared/structures/route/site-route.ts";

export const rocketBeside = (file: string): string => path.join(path.dirname(file), "n1_rocket.mcstructure");

/** Takes the shaft, the head and the rocket from the files beside the site's, where there are any. */
export function routeOf(file: string, body: Structure, allowGapJumps: boolean, rocket = rocketBeside(file)): Leg[] {
  const entrance = entranceOf(body);
  if (!entrance) throw new InputError(`${file}: it has no entrance anchor for a route to start from`);
  const [floor] = anchorsIn(body, "mine");
  const site = floor && existsSync(rocket) ? finishedMine(body, read(rocket), floor) : body;
  const partOf = (part: string): string => `${file.replace(/\.\w+$/, "")}_${part}.mcstructure`;
  const [shaft, head] = [partOf("shaft"), partOf("head")];
  const access = existsSync(shaft) && existsSync(head) ? { shaft: read(shaft), head: read(head) } : undefined;
  return siteRoute(site, entrance, access, allowGapJumps);
}
