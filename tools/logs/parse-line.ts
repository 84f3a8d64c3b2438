import { z } from "zod";
import { DEVICE_KINDS } from "../../scripts/rules/devices.ts";
import { ANSWERS, HELPS, LOG_VERSION, type LogEvent, type LogLine } from "../../scripts/rules/log-line.ts";
import { EF_CLASSES } from "../../scripts/rules/source.ts";

type Parsed = { readonly line: LogLine } | { readonly fault: "damaged" | "newer"; readonly detail: string };

const name = z.string().max(256);
const amount = z.number().nonnegative();
const value = z.union([z.number(), z.boolean(), z.string(), z.array(z.string())]);
const spot = z.tuple([name, z.number(), z.number(), z.number()]);
const culprit = z.object({
  kind: z.enum(["carried", "layer", "film", "zone", "block", "old_device", "blast", "ray"]),
  efClass: z.literal(EF_CLASSES),
  at: spot,
  by: name.optional(),
});
const base = z.object({
  v: z.literal(LOG_VERSION),
  tick: amount,
  line: z.int().nonnegative(),
  run: z.string().max(64),
  balance: z.object({ preset: name, changes: z.record(name, value), breaksCanon: z.boolean() }),
});

const playTime = { seconds: amount, helpedBy: z.array(z.enum(HELPS)).max(HELPS.length) };
const standing = base.extend({
  ...playTime,
  player: name,
  attempt: name,
  isPartial: z.boolean(),
  reached: z.array(z.object({ id: name, ...playTime })),
  passed: z.array(name),
});
const tier = z.int().nonnegative();
const limited = base.extend({ player: name.optional(), at: spot, omitted: z.int().nonnegative().optional() });

const SHAPES: { readonly [Event in LogEvent["event"]]: z.ZodType<LogLine & { event: Event }> } = {
  start: base.extend({ event: z.literal("start") }),
  exposure: base.extend({ event: z.literal("exposure"), player: name, culprit, seconds: amount, peak: amount }),
  death: base.extend({
    event: z.literal("death"),
    player: name,
    cause: name,
    dose: amount,
    at: spot,
    culprit: culprit.optional(),
  }),
  milk: base.extend({ event: z.literal("milk"), player: name, from: amount, to: amount }),
  roll: base.extend({
    event: z.literal("roll"),
    player: name,
    device: z.enum(DEVICE_KINDS),
    tool: z.enum(["silk", "fine", "iron", "other"]),
    risk: amount.max(100),
    failed: z.boolean(),
    forced: z.boolean(),
  }),
  achievement: base.extend({ event: z.literal("achievement"), player: name, id: name }),
  milestone: standing.extend({ event: z.literal("milestone"), id: name }),
  progress: standing.extend({ event: z.literal("progress") }),
  upgrade: limited.extend({ event: z.literal("upgrade"), fromTier: tier.optional(), tier }),
  rupture: limited.extend({
    event: z.literal("rupture"),
    cause: z.enum(["pressure", "integrity"]),
    overdrive: z.boolean(),
  }),
  reboot: limited.extend({
    event: z.literal("reboot"),
    player: name,
    tier,
    cause: z.enum(["critical", "drained"]),
    damage: amount,
  }),
  tune: base.extend({ event: z.literal("tune"), player: name.optional(), key: name, from: value, to: value }),
  preset: base.extend({ event: z.literal("preset"), player: name.optional(), name }),
  checklist: base.extend({
    event: z.literal("checklist"),
    player: name,
    step: name,
    answer: z.enum(ANSWERS),
    text: z.string().optional(),
  }),
  note: base.extend({ event: z.literal("note"), player: name.optional(), text: z.string(), at: spot.optional() }),
};
const SHAPE_OF: ReadonlyMap<unknown, z.ZodType<LogLine>> = new Map(Object.entries(SHAPES));

/** `json` starts with `{`. Fields that this version does not know are ignored. */
export function parseLine(json: string): Parsed {
  let data: Record<string, unknown>;
  try {
    data = JSON.parse(json) as Record<string, unknown>;
  } catch {
    return { fault: "damaged", detail: "not valid JSON" };
  }
  const { v, event } = data;
  if (typeof v === "number" && v > LOG_VERSION) {
    return { fault: "newer", detail: `format ${v}; this version reads ${LOG_VERSION}` };
  }
  const shape = SHAPE_OF.get(event);
  if (!shape) {
    if (typeof event !== "string") return { fault: "damaged", detail: "no event" };
    return { fault: "newer", detail: `unknown event "${event}"` };
  }
  const result = shape.safeParse(data);
  if (result.success) return { line: result.data };
  return { fault: "damaged", detail: `${result.error.issues[0]?.path.join(".") ?? "a field"} is missing or wrong` };
}
