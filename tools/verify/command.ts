import { tmpdir } from "node:os";
import path from "node:path";
import { checkedBuild } from "../check/checked-build.ts";
import { readProperties } from "../deploy/properties.ts";
import { assertServerFolder, PROPERTIES } from "../server/executable.ts";
import { interruptible } from "../server/interrupt.ts";
import { loadDesign } from "../shared/balance/load-balance.ts";
import { InputError } from "../shared/io/input-error.ts";
import { realPath } from "../shared/io/out-folder.ts";
import { printJson } from "../shared/io/print-json.ts";
import { reportPath, writeReport } from "../shared/io/write-report.ts";
import { headlineOf, renderVerification, STATUS_WORDS } from "./report.ts";
import type { Outcome, Verification } from "./results.ts";
import { verifyServer } from "./verify-server.ts";

export interface VerifyOptions {
  readonly server: string;
  readonly timeout: number;
  readonly out: string;
  readonly confirm?: boolean;
  readonly json?: boolean;
}

const MAX_PRINTED = 20;

function assertOutside(server: string, folder: string, advice: string): void {
  const way = path.relative(realPath(path.resolve(server)), realPath(path.resolve(folder)));
  if (way.split(path.sep)[0] === ".." || path.isAbsolute(way)) return;
  throw new InputError(`${folder} is inside the server's folder, which verify never changes. ${advice}`);
}

function printStep({ name, status, detail }: Outcome): void {
  console.log(`${STATUS_WORDS[status]} ${name}${detail && `: ${detail}`}`);
}

function printVerdict(verification: Verification, report: string): void {
  const { failures } = verification;
  console.log();
  for (const { reason, line } of failures.slice(0, MAX_PRINTED)) console.log(line ? `${reason}\n  ${line}` : reason);
  if (failures.length > MAX_PRINTED) console.log(`The report has ${failures.length - MAX_PRINTED} more.`);
  console.log(`${headlineOf(verification)}.\nReport: ${report}`);
}

export async function runVerify({ server, timeout, out, json, confirm }: VerifyOptions): Promise<number> {
  assertServerFolder(server);
  readProperties(path.join(server, PROPERTIES));
  assertOutside(server, out, "Choose another --out.");
  assertOutside(server, tmpdir(), "Move the server into a folder of its own.");
  const report = reportPath(out, "verify.html");
  const packs = await checkedBuild(loadDesign({ set: ["console_language=en"] }), { confirm });

  return interruptible(async (interrupt) => {
    const verification = await verifyServer({
      server,
      packs,
      timeout,
      interrupt,
      onStep: json ? undefined : printStep,
    });
    writeReport(report, renderVerification(verification));
    if (json) await printJson({ ...verification, report });
    else printVerdict(verification, report);
    return verification.ok ? 0 : 1;
  });
}
