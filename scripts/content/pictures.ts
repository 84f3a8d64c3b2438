/** The pictures that screens show. A path is inside the resource pack, and has no extension. */

/** As in `resource_pack/manifest.json`. */
export const RESOURCE_PACK_UUID = "85bcc520-c1b0-4598-b9ca-3213930e20fa";

/**
 * `reserve` goes from green to red as it empties, and each of the others has one colour. `shaken` is `danger` with its
 * segments displaced.
 */
export const GAUGE_STYLES = ["progress", "reserve", "safe", "caution", "danger", "shaken"] as const;
export type GaugeStyle = (typeof GAUGE_STYLES)[number];

export const GAUGE_SEGMENTS = 12;

/** Only nothing looks empty, and only the whole looks full. */
export function gaugePicture(style: GaugeStyle, share: number): string {
  const partial = Math.min(GAUGE_SEGMENTS - 1, Math.max(1, Math.round(share * GAUGE_SEGMENTS)));
  const lit = share >= 1 ? GAUGE_SEGMENTS : share > 0 ? partial : 0;
  return `textures/ui/energatives/gauges/${style}_${lit}`;
}
