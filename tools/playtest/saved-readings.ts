/**
 * The one place where `playtest` reads charge, HE and gauges. They come from the add-on's saved records, which the
 * engine hands over as a save file has them. See docs/saves.md.
 */
import type { Tables } from "../../scripts/content/design.ts";
import { SUITS } from "../../scripts/content/suits.ts";
import { RAY_GUN } from "../../scripts/content/weapons.ts";
import { cellKey, offset, SIDES, type Point } from "../../scripts/rules/geometry.ts";
import { COLD, type Core } from "../../scripts/rules/reactor.ts";
import { CHEST, isPowered } from "../../scripts/rules/suits.ts";
import type { WatchedItem } from "../engine/protocol.ts";

export const WATCHED_ITEMS = [RAY_GUN, ...SUITS.filter((_, tier) => isPowered(tier)).map((pieces) => pieces[CHEST])];
export const WATCHED_STORES = ["machines/", "cables/"];

/** What a network with a creative battery holds. */
export const ENDLESS = "endless";

/** Each is absent if the player has no such item. */
export interface Charges {
  readonly suitCharge?: number;
  readonly rayGunCharge?: number;
}

export interface MachineReading extends Partial<Core> {
  readonly type: string;
  readonly energy: number;
  readonly networkEnergy: number | typeof ENDLESS;
  /** The feed that a reactor is set to, in per cent. It is 0 while the feed is cut. */
  readonly throttle?: number;
}

export type MachineRows = Tables["machines"];

interface Place extends Point {
  readonly dimension: string;
}

interface MachineRecord extends Place {
  readonly type: string;
  readonly energy: number;
  readonly isHalted?: boolean;
  readonly gauges: Readonly<Partial<Record<string, number>>>;
}

/** Row `16 * y + z` is a mask of the cells along x, in base 36. In release 0.1.0 a record was one cable. */
interface CableCube extends Place {
  readonly rows?: string;
}

const CUBE_SIDE = 16;

/** A record is saved as `[version, value]`. */
function valueOf(stored: unknown): unknown {
  return typeof stored === "string" ? (JSON.parse(stored) as unknown[])[1] : undefined;
}

export function chargesOf(items: readonly WatchedItem[] = []): Charges {
  const plate = items.find(({ item, slot }) => item !== RAY_GUN && slot === "chest");
  const guns = items.filter(({ item }) => item === RAY_GUN);
  const gun = guns.find(({ slot }) => slot === "hand") ?? guns[0];
  return {
    ...(plate && { suitCharge: (valueOf(plate.properties.projector) as { charge: number } | undefined)?.charge ?? 0 }),
    ...(gun && { rayGunCharge: Number(valueOf(gun.properties.ray_charge) ?? 0) }),
  };
}

/** `16 65 0`, or `16 65 0 in nether`. */
export function placeName(place: Place): string {
  const dimension = place.dimension.replace("minecraft:", "");
  return cellKey(place) + (dimension === "overworld" ? "" : ` in ${dimension}`);
}

function recordsIn(properties: Readonly<Record<string, unknown>>, store: string): unknown[] {
  return Object.entries(properties).flatMap(([key, page]) =>
    key.startsWith(`${store}/`) ? (valueOf(page) ?? []) : [],
  );
}

function cablesIn(cube: CableCube): Place[] {
  const { dimension, rows = "1" } = cube;
  return rows.split(",").flatMap((mask, row) => {
    const bits = Array.from(parseInt(mask || "0", 36).toString(2)).reverse();
    const [y, z] = [Math.floor(row / CUBE_SIDE), row % CUBE_SIDE];
    return bits.flatMap((bit, x) => (bit === "1" ? { dimension, ...offset(cube, x, y, z) } : []));
  });
}

/** The machines of each network. Cables and machines that touch are one network. */
function networksOf(machines: readonly MachineRecord[], cables: readonly Place[]): MachineRecord[][] {
  const unvisited = new Map([...cables, ...machines].map((place) => [placeName(place), place]));
  return machines.flatMap((start) => {
    if (!unvisited.delete(placeName(start))) return [];
    const members: Place[] = [start];
    for (const member of members) {
      for (const [x, y, z] of SIDES) {
        const name = placeName({ dimension: member.dimension, ...offset(member, x, y, z) });
        const neighbour = unvisited.get(name);
        if (neighbour && unvisited.delete(name)) members.push(neighbour);
      }
    }
    return [members.filter((member): member is MachineRecord => "type" in member)];
  });
}

/** What a machine offers its network. A redstone signal cuts a battery off. */
function supplyOf({ type, energy, isHalted }: MachineRecord, rows: MachineRows): number {
  const store = rows[type]?.store;
  if (store === undefined || (isHalted && store !== "buffer")) return 0;
  return store === "endless" ? Infinity : energy;
}

function gaugesOf({ type, gauges }: MachineRecord): Partial<MachineReading> {
  if (type !== "reactor") return {};
  return {
    temperature: gauges.temperature ?? COLD.temperature,
    pressure: gauges.pressure ?? COLD.pressure,
    singularity: gauges.singularity ?? COLD.singularity,
    integrity: gauges.integrity ?? COLD.integrity,
    throttle: gauges.isCut === 1 ? 0 : (gauges.throttle ?? 1) * 100,
  };
}

/** By `placeName`. `properties` are the world's. */
export function machinesOf(
  properties: Readonly<Record<string, unknown>>,
  rows: MachineRows,
): Record<string, MachineReading> {
  const machines = recordsIn(properties, "machines") as MachineRecord[];
  const cables = (recordsIn(properties, "cables") as CableCube[]).flatMap(cablesIn);
  const readings = networksOf(machines, cables).flatMap((network) => {
    const total = network.reduce((sum, machine) => sum + supplyOf(machine, rows), 0);
    return network.map((machine): [string, MachineReading] => {
      const { type, energy } = machine;
      return [
        placeName(machine),
        { type, energy, networkEnergy: total === Infinity ? ENDLESS : total, ...gaugesOf(machine) },
      ];
    });
  });
  return Object.fromEntries(readings);
}
