/** `energatives structure convert` */
import { existsSync, readFileSync, statSync } from "node:fs";
import progress from "cli-progress";
import { InputError } from "../../shared/io/input-error.ts";
import { assertWritableFile, writeWhole } from "../../shared/io/write-file.ts";
import type { Triple } from "../../shared/structures/mcstructure.ts";
import type { Build } from "./build.ts";
import { convert, TARGETS, type Target } from "./convert.ts";
import { describeReport } from "./describe.ts";
import { buildOf } from "./read/bedrock.ts";
import { extensionOf, readSource } from "./read/index.ts";
import type { Report } from "./report.ts";
import { chooseStandIns } from "./stand-ins.ts";
import { readTable, type Table } from "./substitutions.ts";
import { readWorldIds } from "./world-ids.ts";

export interface ConvertOptions {
  readonly substitutions?: string;
  readonly world?: string;
  readonly standIns?: string;
  readonly json?: boolean;
}

/** Where each stage starts on the bar, in percent. */
const STAGES = { reading: 0, converting: 40, packing: 80 } as const;

function targetOf(input: string, output: string): Target {
  const target = TARGETS.find((extension) => extension === extensionOf(output));
  if (!target) throw new InputError(`${output}: the name must end in one of ${TARGETS.join(", ")}`);
  assertWritableFile(output);
  const [from, to] = [input, output].map((file) => statSync(file, { throwIfNoEntry: false, bigint: true }));
  if (to && !to.isFile()) throw new InputError(`${output}: not a file`);
  if (to && from?.dev === to.dev && from.ino === to.ino) {
    throw new InputError(`${output}: it is the file being converted; give the result another name`);
  }
  return target;
}

/** An earlier table may be the only way back for a build that is being edited, so it is never replaced by another. */
function saveStandIns(file: string, build: Build, userTable: Table): Table {
  if (extensionOf(file) !== ".json")
    throw new InputError(`${file}: the name of the stand-ins' table must end in .json`);
  assertWritableFile(file);
  const { table, back } = chooseStandIns(build, userTable);
  const text = `${JSON.stringify(back, undefined, 2)}\n`;
  if (existsSync(file) && readFileSync(file, "utf8") !== text)
    throw new InputError(`${file}: it holds another table; delete it, or give this one another name`);
  writeWhole(file, Buffer.from(text));
  return table;
}

function convertFile(
  input: string,
  output: string,
  options: ConvertOptions,
  bar: progress.SingleBar,
): Report & { size: Triple } {
  const target = targetOf(input, output);
  const { standIns } = options;
  if (standIns !== undefined && target !== ".schem") throw new InputError("--stand-ins is only for writing a .schem");
  const userTable = options.substitutions === undefined ? [] : readTable(options.substitutions);
  const world = options.world === undefined ? undefined : readWorldIds(options.world);
  const source = readSource(input, world);
  const table =
    standIns === undefined
      ? userTable
      : saveStandIns(standIns, "build" in source ? source.build : buildOf(source.structure), userTable);
  const onProgress = (share: number): void => {
    bar.update(STAGES.converting + share * (STAGES.packing - STAGES.converting), {
      stage: share < 1 ? "converting" : "packing",
    });
  };
  onProgress(0);
  const { bytes, report } = convert(source, target, { table, world, onProgress });
  writeWhole(output, bytes);
  return { size: ("build" in source ? source.build : source.structure).size, ...report };
}

export function runConvert(input: string, output: string, options: ConvertOptions): void {
  // The library draws on stderr, and only on a terminal. The work is synchronous, so no timer could draw for it.
  const bar = new progress.SingleBar({
    format: "{bar} {percentage}% {stage}",
    clearOnComplete: true,
    fps: 1000,
    linewrap: true,
  });
  bar.start(100, STAGES.reading, { stage: "reading" });
  let result;
  try {
    result = convertFile(input, output, options, bar);
  } finally {
    bar.stop();
  }
  const lines = [`Wrote ${output}: ${result.size.join("×")}.`, ...describeReport(result)];
  console.log(options.json ? JSON.stringify({ output, ...result }) : lines.join("\n"));
}
