/** What the script and the structure files agree on. Generation turns a site at random, so none of it has a facing. */
export const SITE_BLOCKS = {
  anchor: "energatives:site_anchor",
  gate: "energatives:gate",
  sensor: "energatives:laser_sensor",
  turret: "energatives:turret",
  clamp: "energatives:magnetic_clamp",
  cladding: "energatives:teltnite_cladding",
  rubble: "energatives:cracked_concrete",
} as const;

export const SITE_STATES = {
  role: "energatives:role",
  /** On an anchor: its one-off work is done. */
  done: "energatives:done",
  open: "energatives:open",
  awake: "energatives:awake",
  /** On a turret that is awake: eighths of a turn, clockwise from north. */
  heading: "energatives:heading",
} as const;

/** A block turns only by quarters, so the headings between them have a model of their own. */
export const TURRET_MODELS = { asleep: "turret", straight: "turret_straight", diagonal: "turret_diagonal" } as const;

export const SITE_COMPONENTS = {
  anchor: "energatives:anchor",
  gate: "energatives:gate_drive",
  sensor: "energatives:sensor",
  document: "energatives:readable",
} as const;

/**
 * `mine` lies in the silo's floor, on its axis; the rocket stands centred on the cell above.
 * An entrance lies in its site's top layer, in the middle of the shaft that the script continues to the surface.
 */
export const ANCHOR_ROLES = ["bunker_entrance", "mine", "mine_entrance"] as const;
export type AnchorRole = (typeof ANCHOR_ROLES)[number];

/** The space inside the silo's wall, from the cell above its anchor. */
export const SILO = { radius: 16, height: 106 } as const;

/** Two sensors in a straight line, with nothing between them, make a beam of up to this many blocks. */
export const MAX_BEAM_LENGTH = 16;

/** The files in `structures/energatives`. A shaft is one layer high; a head stands on the ground, centred on its shaft. */
export const STRUCTURES = [
  "bunker",
  "bunker_shaft",
  "bunker_head",
  "mine_zero",
  "mine_zero_shaft",
  "mine_zero_head",
  "n1_rocket",
  "meteorite",
  "range",
  "press",
  "reactor",
] as const;
export type StructureName = (typeof STRUCTURES)[number];

type Triple = readonly [x: number, y: number, z: number];

/** What the build tells the script about a structure file. */
export interface Layout {
  readonly size: Triple;
  /** Pieces small enough to place in one tick, lowest first. `id` is for `structureManager`. */
  readonly slices: readonly { readonly id: string; readonly at: Triple; readonly size: Triple }[];
  /** In the Mine, the galleries and gangways for a rocket that needs them. They are placed after the rocket. */
  readonly access?: Layout["slices"];
  readonly anchors: readonly { readonly role: AnchorRole; readonly at: Triple }[];
}

export type Layouts = Readonly<Record<StructureName, Layout>>;
