import { existsSync } from "node:fs";
import path from "node:path";
import { loadDesign } from "../shared/balance/load-balance.ts";
import { DESIGN_FOLDER } from "../shared/design/load-tables.ts";
import { tableProblems } from "../shared/design/soundness.ts";
import { InputError } from "../shared/io/input-error.ts";
import { PACK_FOLDERS, readPacks } from "../shared/packs.ts";
import { checkPacks } from "./check-packs.ts";
import type { Finding } from "./finding.ts";
import { finding } from "./finding.ts";

export interface CheckOptions {
  readonly samples?: string;
  readonly preset?: string;
  readonly json?: boolean;
}

export function describeFinding(folder: string, { rule, file, line, message }: Finding): string {
  return `${path.isAbsolute(file) ? file : path.join(folder, file)}${line === undefined ? "" : `:${line}`}: ${message} [${rule}]`;
}

/** A build refuses these, and leaves the earlier packs in place. Those must not make the new design look sound. */
function designFindings(folder: string, { preset }: CheckOptions): Finding[] {
  const design = loadDesign({ preset });
  return tableProblems(design).map(({ kind, entry = "", cause }) => {
    const [, file = DESIGN_FOLDER, line] = /^(.*):(\d+)$/.exec(design.places[entry] ?? "") ?? [];
    const place = {
      file: path.relative(folder, file).replaceAll(path.sep, "/"),
      line: line ? Number(line) : undefined,
    };
    return finding(`design-${kind}`, place, entry ? `${entry}: ${cause}` : cause, entry || undefined);
  });
}

export async function runCheck(folder: string, options: CheckOptions): Promise<number> {
  const missing = Object.values(PACK_FOLDERS).filter((pack) => !existsSync(path.join(folder, pack)));
  if (missing.length > 0) {
    throw new InputError(
      `${folder} holds no ${missing.join(" and no ")}. Run \`energatives build\` first, or name the folder that holds both packs.`,
    );
  }
  const packs = readPacks(folder);
  const findings = [...designFindings(folder, options), ...(await checkPacks(packs, options))];
  const ok = findings.length === 0;
  const files = packs.behavior.size + packs.resource.size;

  if (options.json) {
    console.log(JSON.stringify({ ok, files, samples: options.samples !== undefined, findings }));
  } else {
    for (const found of findings) console.log(describeFinding(folder, found));
    const count = ok ? "no findings" : `${findings.length} ${findings.length === 1 ? "finding" : "findings"}`;
    const schemas =
      options.samples === undefined ? "without Mojang's schemas (see --samples)" : "with Mojang's schemas";
    console.log(`Checked ${files} files in ${folder}, ${schemas}: ${count}.`);
  }
  return ok ? 0 : 1;
}
