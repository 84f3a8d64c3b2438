import { integer, number, toggle, type Range } from "./setting.ts";

const PER_CENT: Range = [0, 100];
const REACH: Range = [1, 128];
const CORE: Range = [0, 128];
const CRATER: Range = [1, 48];

export const BES_SCHEMA = {
  units: integer("units", [0, 64], "invented", "The energative matter in a device"),
  old_units: integer("units", [0, 64], "invented", "The same in an old device"),
  fuse: number("s", [0, 600], "invented", "From redstone or a detonator to the blast"),
  detonator_range: number("blocks", [1, 10_000], "invented", "How far a detonator reaches"),
  cluster_range: integer("blocks", [0, 16], "invented", "Devices this near each other go off as one"),
  block_damage: toggle("ruling", "A blast breaks blocks"),
  odds: {
    diamond_pickaxe: number("%", PER_CENT, "spec", "The risk of mining one with diamond or netherite"),
    iron_pickaxe: number("%", PER_CENT, "invented", "The risk with an iron pickaxe"),
    old_device: number("%", PER_CENT, "spec", "The risk for an old device with either"),
    other_tool: number("%", PER_CENT, "spec", "The risk with anything else"),
  },
  crater: {
    radius: number("blocks", CRATER, "invented", "For one device; a cluster's grows with the cube root of its size"),
    max_radius: number("blocks", CRATER, "invented", "For any cluster"),
  },
  damage: {
    peak: number("HP", [0, 100_000], "invented", "The hit inside the crater"),
    margin: number("blocks", [0, 64], "invented", "How far beyond the crater the hit stays whole"),
    halving: number("blocks", [0.1, 16], "invented", "Farther out, it halves over this distance"),
    per_wall: number("× damage", [0, 1], "invented", "What each Teltnite block in the way lets through"),
    least_through_walls: number("× damage", [0, 1], "invented", "What any wall lets through"),
  },
  pulse: { reach: number("× crater", [1, 3], "spec", "The radius of the pulse and of the fallout") },
  fallout: {
    share: number("× cells", [0, 1], "invented", "How much ground beyond the crater is dusted"),
    clearance: integer("blocks", [0, 8], "invented", "None falls this near anything alive"),
  },
  leak: {
    core: number("blocks", CORE, "invented", "The core of an old device's zone"),
    radius: number("blocks", REACH, "spec", "Its reach"),
  },
  epicentre: {
    core: number("blocks", CORE, "invented", "The core of the zone that a blast leaves"),
    radius: number("blocks", REACH, "spec", "Its reach"),
  },
  misfire: {
    power: number("power", [0, 8], "spec", "The pop of a misassembled device; TNT is 4"),
    core: number("blocks", CORE, "spec", "The core of the zone that it leaves"),
    radius: number("blocks", REACH, "invented", "Its reach"),
  },
} as const;
