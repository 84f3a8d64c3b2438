/** The build for every command that hands the packs on: `deploy`, `serve`, `verify` and `port`. */
import type { Design } from "../../scripts/content/design.ts";
import { brokenCanon } from "../../scripts/rules/canon.ts";
import { buildPacks } from "../build/build-packs.ts";
import type { BalanceOptions } from "../shared/balance/load-balance.ts";
import { InputError } from "../shared/io/input-error.ts";
import type { Packs } from "../shared/packs.ts";
import { describeCanon } from "../shared/report/canon-text.ts";
import { checkPacks } from "./check-packs.ts";
import { describeFinding } from "./command.ts";

export interface CheckedBuildOptions extends BalanceOptions {
  /** Accepts a broken canon. Nothing accepts a finding. */
  readonly confirm?: boolean;
}

export function assertCanon({ balance, effects }: Design, { confirm }: CheckedBuildOptions): void {
  const broken = brokenCanon(balance, effects).map(describeCanon);
  if (broken.length === 0 || confirm) return;
  throw new InputError(`this design breaks the canon: ${broken.join("; ")}. To use it anyway, add --confirm.`);
}

export async function checkedBuild(design: Design, options: CheckedBuildOptions): Promise<Packs> {
  assertCanon(design, options);
  const packs = await buildPacks(design, options.preset);
  const findings = (await checkPacks(packs)).map((finding) => describeFinding("", finding));
  if (findings.length > 0) throw new InputError(["the packs fail `check`:", ...findings].join("\n"));
  return packs;
}
