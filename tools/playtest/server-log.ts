import type { Playthrough } from "./play.ts";

/** What the server's console showed in each scenario, in the form that `energatives logs` reads. */
export function serverLog(runs: readonly Playthrough[]): string {
  const lines = runs.flatMap(({ scenario, timeline }) => [
    `# Energatives playtest ${JSON.stringify(scenario.name)}, on the headless engine`,
    ...timeline.notices.filter(({ channel }) => channel === "console").map(({ text }) => text),
  ]);
  return `${lines.join("\n")}\n`;
}
