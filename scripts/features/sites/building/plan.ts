/** What `energatives:site` puts where. */
import type { StructureName } from "../../../content/sites.ts";
import type { PlainKey } from "../../../content/text/index.ts";
import { offset, type Point } from "../../../rules/geometry.ts";
import { layoutOf, pieceAt, rocketOn, slicesOf, type Piece, type Slice } from "./layouts.ts";

export const SITE_KINDS = ["bunker", "mine", "meteorite", "reactor", "press"] as const;
export type SiteKind = (typeof SITE_KINDS)[number];

export const SITE_FILES: Readonly<Record<SiteKind, { readonly file: StructureName; readonly title: PlainKey }>> = {
  bunker: { file: "bunker", title: "energatives.site.bunker" },
  mine: { file: "mine_zero", title: "energatives.site.mine" },
  meteorite: { file: "meteorite", title: "energatives.site.meteorite" },
  reactor: { file: "reactor", title: "energatives.site.reactor" },
  press: { file: "press", title: "energatives.site.press" },
};

/** Between the silo and a rocket that stands beside it. */
const AISLE = 4;

export interface Plan {
  readonly site: Piece;
  readonly pieces: readonly Piece[];
  /** Where two share a column, the earlier one must be placed first. */
  readonly slices: readonly Slice[];
}

function emptying({ from, to }: Piece): Slice[] {
  return Array.from({ length: to.y - from.y + 1 }, (_, height) => ({
    from: { ...from, y: from.y + height },
    to: { ...to, y: from.y + height },
  }));
}

export function planOf(kind: SiteKind, { x, y, z }: Point, isForEditing: boolean): Plan {
  const site = pieceAt(SITE_FILES[kind].file, { x, y, z });
  const silo = layoutOf(site.name).anchors.find(({ role }) => role === "mine");
  if (!silo) return { site, pieces: [site], slices: slicesOf(site) };

  const rocket = isForEditing
    ? pieceAt("n1_rocket", { x: site.to.x + 1 + AISLE, y, z })
    : rocketOn(offset(site.from, ...silo.at));
  // The rocket's slices hold no air, so the terrain around it would otherwise be exported with it.
  const room = isForEditing ? emptying(rocket) : [];
  const access = isForEditing ? [] : slicesOf(site, layoutOf(site.name).access ?? []);
  return { site, pieces: [site, rocket], slices: [...slicesOf(site), ...room, ...slicesOf(rocket), ...access] };
}
