import { blockPosition, CommandError, enumeration, optional } from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import { say, type Line } from "../../../platform/messages.ts";
import { placeAt } from "../../../platform/store.ts";
import { cellKey } from "../../../rules/geometry.ts";
import type { Construction } from "./construction.ts";
import { layoutOf, type Piece } from "./layouts.ts";
import { planOf, SITE_FILES, SITE_KINDS } from "./plan.ts";

interface Context {
  readonly sites: { readonly construction: Construction };
}

function exportLine({ name, from, to }: Piece): Line {
  const [size, file] = [layoutOf(name).size.join("×"), `structures/energatives/${name}.mcstructure`];
  return say("energatives.command.site.piece", cellKey(from), cellKey(to), size, file);
}

export const SITE_COMMAND = command({
  name: "energatives:site",
  about: ["Построить объект", "Build a site"],
  parameters: [
    enumeration("energatives:site_kind", SITE_KINDS),
    blockPosition("pos"),
    optional(enumeration("energatives:site_mode", ["edit"])),
  ],
  run({ sites: { construction } }: Context, [kind, pos, mode], { dimension, player }) {
    const order = { ...placeAt(dimension.id, pos), kind, isForEditing: mode === "edit", client: player?.id };
    const plan = planOf(kind, pos, order.isForEditing);
    const title = say(SITE_FILES[kind].title);

    const height = Math.max(...plan.pieces.map(({ to }) => to.y)) - pos.y + 1;
    const highestBase = dimension.top - height + 1;
    if (pos.y > highestBase)
      throw new CommandError(say("energatives.command.site.too_high", title, height, highestBase));
    const unfinished = construction.inTheWayOf(order, plan);
    if (unfinished) throw new CommandError(say("energatives.command.site.busy", cellKey(unfinished)));

    const summary = order.isForEditing
      ? [say("energatives.command.site.inert", title), ...plan.pieces.map(exportLine)]
      : [say("energatives.command.site.started", title, cellKey(plan.site.from), cellKey(plan.site.to))];
    return [...summary, ...construction.start(order)];
  },
});
