/** World generation raises no `onPlace`, so the script learns of a site from the looping ticks of its blocks. */
import type { Block } from "@minecraft/server";
import { SITE_COMPONENTS } from "../../content/sites.ts";
import type { BlockHooks } from "../../platform/components.ts";
import { placeOf, type Place } from "../../platform/store.ts";
import type { Throttle } from "../../platform/throttle.ts";
import { anchorIn } from "./anchor.ts";
import type { Construction } from "./building/construction.ts";
import type { InertAreas } from "./building/inert-areas.ts";
import type { Entrances } from "./entrances/entrances.ts";
import type { MineFinder } from "./finding/mine-finder.ts";
import type { Beams } from "./mine/beams.ts";
import type { Gates } from "./mine/gates.ts";
import type { Silos } from "./mine/silos.ts";

export interface Sites {
  /** Inside a site that was placed for editing, where nothing may leak, go off or change by itself. */
  readonly isInert: (place: Place) => boolean;
  /** Neither placed for editing nor still being built. */
  readonly isLive: (place: Place) => boolean;
  readonly construction: Construction;
  readonly inertAreas: InertAreas;
  readonly entrances: Entrances;
  readonly silos: Silos;
  readonly mineFinder: MineFinder;
  readonly gates: Gates;
  readonly beams: Beams;
  /** For the hooks of anchors and sensors. */
  readonly hooks: Throttle;
}

interface Context {
  readonly sites: Sites;
}

function tickAnchor({ sites: { isLive, entrances, silos } }: Context, block: Block): void {
  const [place, anchor] = [placeOf(block), anchorIn(block)];
  if (!anchor || !isLive(place)) return;
  if (anchor.role === "mine") silos.add(place);
  if (anchor.isDone) return;
  if (anchor.role === "mine") silos.stock(place);
  else entrances.update(place, anchor.role);
}

export const SITE_HOOKS: readonly BlockHooks<Context>[] = [
  {
    name: SITE_COMPONENTS.anchor,
    queue: ({ sites }) => sites.hooks,
    onTick: tickAnchor,
    onBreak: ({ sites }, block) => sites.silos.verify(placeOf(block)),
  },
  {
    name: SITE_COMPONENTS.gate,
    onPlayerInteract: ({ sites }, block, { player }) => {
      if (player?.isValid) sites.gates.use(block, player);
    },
  },
  {
    name: SITE_COMPONENTS.sensor,
    queue: ({ sites }) => sites.hooks,
    onTick: ({ sites }, block) => sites.beams.update(placeOf(block)),
  },
];
