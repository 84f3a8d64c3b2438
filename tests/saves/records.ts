/** All that the tests of saves and of chaos know about how records are laid out in dynamic properties. */
const VERSION = 1;

export const STORES = [
  ...["zones", "blasts", "fuses", "ricenite", "dust", "layer_owners", "hot_containers", "machines", "cables"],
  ...[
    "site_jobs",
    "site_heads",
    "silos",
    "inert_areas",
    "gates",
    "turrets",
    "walls",
    "fed_boxes",
    "ducts",
    "duct_filters",
  ],
];

export const REFUGE = "unreadable/";

/** A store's name for one of its pages, `why` for a death, and otherwise the key itself. */
export const kindOf = (key) => key.split("/")[0];

export const isPage = (key) => STORES.includes(kindOf(key));

/** Another page of the same region. */
export const pageBeside = (key, number) => key.replace(/\d+$/, String(number));

export const pack = (value, version = VERSION) => JSON.stringify([version, value]);

/** Numbers, names and the list of achievements are stored as they are. */
export const isPacked = (stored) => typeof stored === "string" && /^\[\d+,/.test(stored);

export const versionOf = (stored) => JSON.parse(stored)[0];

export const unpack = (stored) => (isPacked(stored) ? JSON.parse(stored)[1] : stored);

/** `holder` is a save, or a body or an item in one. */
export const valueOf = (holder, key) => unpack(holder.properties?.[key]);

export function recordsOf({ properties }, store) {
  return Object.entries(properties).flatMap(([key, page]) => (kindOf(key) === store ? unpack(page) : []));
}

/** The cells in the store `cables` or `ducts`. Version 1 has a record for each, and no rows. */
export function cellsOf(save, store) {
  const bits = Array.from({ length: 16 }, (_, bit) => bit);
  return recordsOf(save, store).flatMap(({ dimension, x, y, z, rows = "1" }) =>
    rows
      .split(",")
      .flatMap((mask, row) =>
        bits
          .filter((bit) => (parseInt(mask || "0", 36) >> bit) & 1)
          .map((bit) => ({ dimension, x: x + bit, y: y + (row >> 4), z: z + (row & 15) })),
      ),
  );
}

export const nowIn = ({ properties }) => (properties.clock ?? 0) + (properties.clock_skipped ?? 0);
