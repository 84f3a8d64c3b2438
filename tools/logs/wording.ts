import type { Culprit, Spot } from "../../scripts/rules/log-line.ts";
import { elementName } from "../shared/report/element-name.ts";
import type { ComplaintKind } from "./complaint.ts";
import type { FaultKind, FileCount, Origin } from "./read-log.ts";

export const SETTINGS_ADVICE =
  "In server.properties, set content-log-file-enabled=true (for a ContentLog file) or " +
  "content-log-console-output-enabled=true (for the console), and content-log-level=info, then restart the server. " +
  "`energatives deploy --enable-logs` sets them.";

export const FAULT_TITLES: Readonly<Record<FaultKind, string>> = {
  damaged: "Damaged lines, skipped",
  newer: "Lines from a newer version, skipped",
  garbled: "Events with unreadable letters, counted (save the log as UTF-8)",
  quoted: "Lines that only quote the add-on, skipped",
};

export const COMPLAINT_TITLES: Readonly<Record<ComplaintKind, string>> = {
  watchdog: "The game's watchdog found our script too slow, or stopped it",
  load: "The game could not load our script or pack",
  script: "The game reported uncaught errors in our script",
  content: "The game found errors in our content",
  unattributed: "The game's complaints that may be about any pack",
};

export function unreadableFiles(files: readonly FileCount[]): string[] {
  return files.flatMap(({ file, lines, error }) =>
    error === undefined ? [] : [`${file} could not be read${lines > 0 ? ` past line ${lines}` : ""}: ${error}.`],
  );
}

export function describeSource({ kind, efClass }: Pick<Culprit, "kind" | "efClass">): string {
  const element = elementName(efClass);
  const names: Record<Culprit["kind"], string> = {
    carried: `carried ${element}`,
    layer: `${element} layer`,
    film: "fallout film",
    zone: `class ${efClass} zone`,
    block: `${element} block`,
    old_device: "old БЭС",
    blast: "БЭС blast",
    ray: "ray gun",
  };
  return names[kind];
}

export function describeSpot([dimension, ...coordinates]: Spot): string {
  const name = dimension.replace("minecraft:", "");
  return coordinates.map(Math.floor).join(" ") + (name === "overworld" ? "" : ` in ${name}`);
}

export function describeOrigin({ file, line }: Origin): string {
  return `${file}:${line}`;
}
