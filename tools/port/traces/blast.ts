/** A blast takes one tick, so its rows run over distances, covers and cells instead. */
import { range as numbers } from "d3-array";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { blastDamage, craterRadius, pulseRadius, pulseSource } from "../../../scripts/rules/blast.ts";
import { seededChance } from "../../../scripts/rules/chance.ts";
import { advance, CLEAN } from "../../../scripts/rules/condition.ts";
import { isInSphere, takesFallout } from "../../../scripts/rules/crater.ts";
import { DEVICE_KINDS, dropsWhenMined, miningRisk } from "../../../scripts/rules/devices.ts";
import { capacityOf, absorbHit } from "../../../scripts/rules/field-projector.ts";
import { teltnite, WALLS } from "../../balance/situations.ts";
import type { Case } from "./trace.ts";
import { COVERS } from "./zone.ts";

const SEED = 17;

function reachOf(devices: number, { bes }: Balance): { crater: number; reach: number } {
  const crater = craterRadius(devices, bes);
  return { crater, reach: pulseRadius(crater, bes) };
}

function hit(devices: number, balance: Balance): Case {
  const { crater, reach } = reachOf(devices, balance);
  const rows = COVERS.flatMap((cover) =>
    numbers(reach + 3).map((range) => {
      const pulse = range <= reach && pulseSource(cover, balance);
      const dose = pulse ? advance(CLEAN, [pulse], 0, balance.dose).dose : 0;
      return { range, ...cover, damage: blastDamage(range, crater, cover, balance.bes), dose };
    }),
  );
  return { name: `hit_of_${devices}`, given: { devices }, inputs: ["range", "teltnite", "tIridium"], rows };
}

function throughField(balance: Balance): Case {
  const { gear, bes } = balance;
  const { crater } = reachOf(1, balance);
  const given = { devices: 1, range: crater + WALLS.length, tier: 5, mods: ["quantumCell"] } as const;
  const rows = WALLS.flatMap((walls) =>
    [0.5, 0.9, 0.95, 1].map((share) => {
      const charge = Math.round(capacityOf(given.tier, given.mods, gear) * share);
      const damage = blastDamage(given.range, crater, teltnite(walls), bes);
      const blow = { damage, owed: damage, price: gear.field.price };
      const { projector, passed } = absorbHit({ charge, upAt: 0, mods: given.mods }, given.tier, blow, 0, gear);
      return { teltnite: walls, charge, damage, passed, charge_left: projector.charge };
    }),
  );
  return { name: "through_a_force_field", given, inputs: ["teltnite", "charge"], rows };
}

/** Along one slanting line, from negative coordinates, where a port's integer arithmetic is likeliest to differ. */
function cells(balance: Balance): Case {
  const blast = { x: 0, y: 64, z: 0, seed: SEED, ...reachOf(1, balance) };
  const half = Math.floor(blast.reach * 0.8);
  const rows = numbers(-half, half + 1).map((x) => {
    const cell = { x, y: blast.y + (x % 3), z: Math.trunc(x / 2) };
    return {
      ...cell,
      chance: seededChance(SEED, cell.x, cell.z),
      in_crater: isInSphere(cell, blast, blast.crater),
      fallout: takesFallout(cell, blast, balance.bes.fallout.share),
    };
  });
  return { name: "crater_and_fallout_cells", given: blast, inputs: ["x", "y", "z"], rows };
}

export function blastCases(balance: Balance): Case[] {
  const radii = numbers(1, 8).map((devices) => ({ devices, ...reachOf(devices, balance) }));
  const mining = DEVICE_KINDS.flatMap((device) =>
    (["silk", "fine", "iron", "other"] as const).map((tool) => ({
      device,
      tool,
      risk_percent: miningRisk(device, tool, balance.bes),
      drops: dropsWhenMined(tool),
    })),
  );
  return [
    { name: "radii", inputs: ["devices"], rows: radii },
    ...[1, 2, 6].map((devices) => hit(devices, balance)),
    throughField(balance),
    cells(balance),
    { name: "mining", inputs: ["device", "tool"], rows: mining },
  ];
}
