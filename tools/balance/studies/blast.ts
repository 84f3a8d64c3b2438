import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { FULL_HEALTH } from "../../../scripts/rules/units.ts";
import type { Series } from "../../shared/report/line-chart.ts";
import { Blast } from "../blast.ts";
import { matters, within } from "../check.ts";
import { sample } from "../dose-chart.ts";
import { reachOf, WALLS } from "../situations.ts";
import { wallTitle } from "../names.ts";
import { columnsIn, type Cell, type Chart, type Study, type Table } from "../study.ts";
import { plain, text } from "../text.ts";

const CLUSTER = 6;
const THICKEST = 3;
const DISTANCES = [36, 39, 42, 45, 48, 52, 60, 70, 90];
const SIZES = [
  { devices: 1, name: text("Одно устройство", "One device"), colour: "#35e0d0" },
  { devices: CLUSTER, name: text("Связка из %s", "Cluster of %s", CLUSTER), colour: "#c79bff" },
] as const;

function tables(balance: Balance): Table[] {
  return [
    {
      id: "blast_reach",
      title: ["Как далеко достаёт взрыв, в блоках", "How far a blast reaches, in blocks"],
      corner: ["Устройств", "Devices"],
      columns: columnsIn(
        "blocks",
        ["воронка", "crater"],
        ["импульс", "pulse"],
        ...WALLS.map((walls) => text("убивает: %s", "kills, %s", wallTitle(walls))),
      ),
      rows: [1, 2, 3, CLUSTER].map((devices) => {
        const blast = new Blast(devices, balance);
        return [plain(devices), blast.crater, blast.pulse, ...WALLS.map((walls) => blast.killsWithin(walls))];
      }),
    },
    ...SIZES.map(({ devices, name }): Table => {
      const blast = new Blast(devices, balance);
      const outcome = (range: number, walls: number): Cell => {
        const value = blast.healthLeft(range, walls);
        if (value === 0) return { value, text: ["смерть", "dies"] };
        return {
          value,
          text: text("здоровье %s, доза %s", "%s HP, dose %s", Math.ceil(value * 10) / 10, blast.dose(range, walls)),
        };
      };
      return {
        id: `blast_of_${devices}`,
        title: text("%s: что остаётся после удара и импульса", "%s: what the hit and the pulse leave", name),
        note: [
          "Из 20 единиц здоровья, без костюма и тотема, до осадков и зоны эпицентра.",
          "Of 20 HP, with no suit or totem, before any fallout or the epicentre's zone.",
        ],
        corner: ["Блоков до центра", "Blocks away"],
        columns: columnsIn("health", ...WALLS.map(wallTitle)),
        rows: DISTANCES.map((range) => [plain(range), ...WALLS.map((walls) => outcome(range, walls))]),
      };
    }),
  ];
}

function chart(balance: Balance): Chart {
  return (say) => {
    const largest = new Blast(CLUSTER, balance);
    const xMax = Math.max(largest.crater, reachOf((range) => largest.healthLeft(range, 0) < FULL_HEALTH) ?? 0) * 1.05;
    const series = SIZES.flatMap(({ devices, name, colour }) => {
      const blast = new Blast(devices, balance);
      return [0, THICKEST].map((walls): Series => {
        const points = sample(xMax, (range) => blast.healthLeft(range, walls));
        return { label: `${say(name)}, ${say(wallTitle(walls))}`, colour, points, isDashed: walls > 0 };
      });
    });
    return {
      title: say(["Здоровье после удара", "Health left after the hit"]),
      xLabel: say(["блоков от центра", "blocks from the centre"]),
      xMax,
      yMax: FULL_HEALTH,
      series,
    };
  };
}

export const BLAST: Study = {
  id: "blast",
  title: ["Взрыв", "The blast"],
  run({ balance }) {
    const [single, cluster] = [new Blast(1, balance), new Blast(CLUSTER, balance)];
    const nearer = (single.killsWithin(0) ?? 0) - (single.killsWithin(THICKEST) ?? 0);
    const wallKeys = ["bes.damage.per_wall", "bes.damage.least_through_walls", "bes.damage.peak"];
    const craterKeys = ["bes.crater.radius", "bes.crater.max_radius"];
    return {
      tables: tables(balance),
      charts: [chart(balance)],
      checks: [
        within(
          "blast.pulse_reach",
          ["Дальность импульса", "The pulse's reach"],
          single.pulse / single.crater,
          [2, 3, "craters"],
          ["bes.pulse.reach"],
        ),
        matters(
          "blast.walls",
          [
            "Тельтнит: за тремя блоками можно выжить ближе к взрыву на",
            "Teltnite: three blocks let one survive a blast nearer by",
          ],
          nearer,
          "blocks",
          wallKeys,
        ),
        matters(
          "blast.cluster",
          ["Связка: радиус воронки больше на", "A cluster: its crater's radius is greater by"],
          cluster.crater - single.crater,
          "blocks",
          craterKeys,
        ),
      ],
    };
  },
};
