import { parse } from "jsonc-parser";
import { z } from "zod";
import { InputError } from "../shared/io/input-error.ts";
import type { Pack } from "../shared/packs.ts";

/** A pack's file, which an artist or a designer may have written, in a shape that can be carried over. */
export function readPackJson<Shape extends z.ZodType>(pack: Pack, file: string, shape: Shape): z.output<Shape> {
  const parsed = shape.safeParse(parse(new TextDecoder().decode(pack.get(file))));
  if (!parsed.success) throw new InputError(`${file}: cannot be ported:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
