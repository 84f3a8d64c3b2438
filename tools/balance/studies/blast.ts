import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { blastDamage, craterRadius, pulseRadius, pulseSource } from "../../../scripts/rules/blast.ts";
import { advance, CLEAN } from "../../../scripts/rules/condition.ts";
import type { Cover } from "../../../scripts/rules/shielding.ts";
import { FULL_HEALTH } from "../../../scripts/rules/units.ts";
import type { LineChart, Series } from "../../shared/report/line-chart.ts";
import { matters, within } from "../check.ts";
import { sample } from "../dose-chart.ts";
import { reachOf, teltnite, wallName, WALLS } from "../situations.ts";
import type { Figures, Study } from "../study.ts";

const CLUSTER = 6;
const THICKEST = 3;
const DISTANCES = [36, 39, 42, 45, 48, 52, 60, 70, 90];
const SIZES = [
  { devices: 1, name: "One device", colour: "#35e0d0" },
  { devices: CLUSTER, name: `Cluster of ${CLUSTER}`, colour: "#c79bff" },
] as const;

class Blast {
  readonly crater: number;
  readonly pulse: number;

  constructor(
    devices: number,
    private readonly balance: Balance,
  ) {
    this.crater = craterRadius(devices, balance.bes);
    this.pulse = pulseRadius(this.crater, balance.bes);
  }

  healthLeft(range: number, walls: number): number {
    return Math.max(0, FULL_HEALTH - blastDamage(range, this.crater, this.cover(range, walls), this.balance.bes));
  }

  dose(range: number, walls: number): number {
    const source = range <= this.pulse && pulseSource(this.cover(range, walls), this.balance);
    return source ? advance(CLEAN, [source], 0, this.balance.dose).dose : 0;
  }

  killsWithin(walls: number): number | undefined {
    return reachOf((range) => this.healthLeft(range, walls) === 0);
  }

  /** Only as much of a wall counts as fits between the device and the player. */
  private cover(range: number, walls: number): Cover {
    return teltnite(Math.max(0, Math.min(walls, Math.floor(range - 1))));
  }
}

function tables(balance: Balance): Figures[] {
  return [
    {
      id: "blast_reach",
      title: "How far a blast reaches, in blocks",
      headings: ["Devices", "crater", "pulse", ...WALLS.map((walls) => `kills, ${wallName(walls)}`)],
      rows: [1, 2, 3, CLUSTER].map((devices) => {
        const blast = new Blast(devices, balance);
        return [String(devices), blast.crater, blast.pulse, ...WALLS.map((walls) => blast.killsWithin(walls))];
      }),
    },
    ...SIZES.map(({ devices, name }): Figures => {
      const blast = new Blast(devices, balance);
      const outcome = (range: number, walls: number): string => {
        const health = blast.healthLeft(range, walls);
        return health === 0 ? "dies" : `${Math.ceil(health * 10) / 10} HP, dose ${blast.dose(range, walls)}`;
      };
      return {
        id: `blast_of_${devices}`,
        title: `${name}: what the hit and the pulse leave`,
        note: "Of 20 HP, with no suit or totem, before any fallout or the epicentre's zone.",
        headings: ["Blocks away", ...WALLS.map(wallName)],
        rows: DISTANCES.map((range) => [String(range), ...WALLS.map((walls) => outcome(range, walls))]),
      };
    }),
  ];
}

function chart(balance: Balance): LineChart {
  const largest = new Blast(CLUSTER, balance);
  const xMax = Math.max(largest.crater, reachOf((range) => largest.healthLeft(range, 0) < FULL_HEALTH) ?? 0) * 1.05;
  const series = SIZES.flatMap(({ devices, name, colour }) => {
    const blast = new Blast(devices, balance);
    return [0, THICKEST].map((walls): Series => {
      const points = sample(xMax, (range) => blast.healthLeft(range, walls));
      return { label: `${name}, ${wallName(walls)}`, colour, points, isDashed: walls > 0 };
    });
  });
  return { title: "Health left after the hit", xLabel: "blocks from the centre", xMax, yMax: FULL_HEALTH, series };
}

export const BLAST: Study = {
  title: "The blast",
  run({ balance }) {
    const [single, cluster] = [new Blast(1, balance), new Blast(CLUSTER, balance)];
    const nearer = (single.killsWithin(0) ?? 0) - (single.killsWithin(THICKEST) ?? 0);
    const wallKeys = ["bes.damage.per_wall", "bes.damage.least_through_walls", "bes.damage.peak"];
    const craterKeys = ["bes.crater.radius", "bes.crater.max_radius"];
    return {
      tables: tables(balance),
      charts: [chart(balance)],
      checks: [
        within("The pulse's reach", single.pulse / single.crater, [2, 3, "× crater"], ["bes.pulse.reach"]),
        matters("Teltnite: three blocks let one survive a blast nearer by", nearer, "blocks", wallKeys),
        matters("A cluster: its crater's radius is greater by", cluster.crater - single.crater, "blocks", craterKeys),
      ],
    };
  },
};
