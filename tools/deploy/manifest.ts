import { parse } from "jsonc-parser";
import { z } from "zod";
import { InputError } from "../shared/io/input-error.ts";
import { decodeText } from "../shared/io/read-text.ts";
import type { Pack } from "../shared/packs.ts";

export const MANIFEST = "manifest.json";

export type Version = readonly [major: number, minor: number, patch: number];

export interface Identity {
  readonly uuid: string;
  readonly version: Version;
}

const part = z.coerce.number().int().nonnegative();

/** Versions come as a list or as text. One that makes no sense counts as the oldest. */
export const versionShape = z
  .preprocess(
    (value) => (typeof value === "string" ? value.split(".", 3).map((text) => parseInt(text, 10)) : value),
    z.tuple([part, part, part]),
  )
  .catch([0, 0, 0]);

const manifestShape = z.object({ header: z.object({ uuid: z.string().toLowerCase(), version: versionShape }) });

/** Parsed leniently, because a fault in someone else's manifest must not stop a deployment. */
export function parseManifest(bytes: Uint8Array | undefined): unknown {
  return bytes && parse(decodeText(bytes));
}

export function identify(manifest: Uint8Array | undefined): Identity | undefined {
  return manifestShape.safeParse(parseManifest(manifest)).data?.header;
}

export function identityOf(pack: Pack): Identity {
  const identity = identify(pack.get(MANIFEST));
  if (!identity) throw new InputError(`a pack's ${MANIFEST} has no header.uuid. Run \`energatives check\`.`);
  return identity;
}
