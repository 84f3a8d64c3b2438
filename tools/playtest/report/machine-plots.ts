import { timeAxis, type Period } from "../../shared/report/charts.ts";
import type { Point } from "../../shared/report/downsample.ts";
import { countOf } from "../../shared/report/format.ts";
import { html, type Content, type Markup } from "../../shared/report/html.ts";
import type { MachineHistory } from "../machine-history.ts";
import { ENDLESS } from "../saved-readings.ts";
import { ENERGY_COLOUR, gaugeChart } from "./gauge-chart.ts";

const MAX_MACHINES = 8;

const GAUGES = [
  ["singularity", "singularity, %", "#b98cff"],
  ["pressure", "pressure, bar", "#62a8ff"],
  ["temperature", "temperature, °C", "#ff7a7a"],
  ["throttle", "throttle, %", "#d8fffa"],
  ["integrity", "integrity, %", "#66dd7a"],
  ["energy", "its own HE", ENERGY_COLOUR],
  ["networkEnergy", "network's HE", ENERGY_COLOUR],
] as const;

/** The reactors, and then the other machines that ever held HE. */
export function chartedMachines(machines: readonly MachineHistory[]): MachineHistory[] {
  const holdsEnergy = ({ type, states }: MachineHistory): boolean =>
    type !== "reactor" && states.some(({ reading }) => (reading?.energy ?? 0) > 0);
  return [...machines.filter(({ type }) => type === "reactor"), ...machines.filter(holdsEnergy)];
}

function machinePlot({ place, type, states }: MachineHistory, period: Period, columns: number): Markup {
  const isEndless = states.some(({ reading }) => reading?.networkEnergy === ENDLESS);
  const charts = GAUGES.map(([field, label, colour]) => {
    const values = states.map(({ seconds, reading }): Point => {
      const value = reading?.[field];
      return [seconds, typeof value === "number" ? value : 0];
    });
    return !(isEndless && field === "networkEnergy") && gaugeChart(label, colour, values, period, columns);
  });
  return html`<h4>${type.replace(/[A-Z]/g, " $&").toLowerCase()} at ${place}</h4>
    ${isEndless && html`<p class="dim">Its network had a creative battery, so the network's HE is not drawn.</p>`}
    <div class="plot">${[charts, timeAxis(period)]}</div>`;
}

export function machinePlots(machines: readonly MachineHistory[], period: Period, columns: number): Content {
  const more = machines.length - MAX_MACHINES;
  return [
    machines.slice(0, MAX_MACHINES).map((machine) => machinePlot(machine, period, columns)),
    more > 0 && html`<p class="gap">${countOf(more, "more machine")} left out.</p>`,
  ];
}
