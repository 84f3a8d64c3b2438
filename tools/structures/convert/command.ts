/** `energatives structure convert` */
import { statSync } from "node:fs";
import progress from "cli-progress";
import { InputError } from "../../shared/io/input-error.ts";
import { assertWritableFile, writeWhole } from "../../shared/io/write-file.ts";
import type { Triple } from "../../shared/structures/mcstructure.ts";
import { convert, TARGETS } from "./convert.ts";
import type { Target } from "./convert.ts";
import { describeReport } from "./describe.ts";
import { extensionOf, readSource } from "./read/index.ts";
import type { Report } from "./report.ts";
import { readTable } from "./substitutions.ts";
import { readWorldIds } from "./world-ids.ts";

export interface ConvertOptions {
  readonly substitutions?: string;
  readonly world?: string;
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

function convertFile(
  input: string,
  output: string,
  options: ConvertOptions,
  bar: progress.SingleBar,
): Report & { size: Triple } {
  const target = targetOf(input, output);
  const table = options.substitutions === undefined ? [] : readTable(options.substitutions);
  const world = options.world === undefined ? undefined : readWorldIds(options.world);
  const source = readSource(input, world);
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
