import { MinecraftEffectTypes } from "@minecraft/vanilla-data";
import { z } from "zod";
import type { Position } from "../../engine/protocol.ts";
import { ENDLESS } from "../saved-readings.ts";
import { anyNumber, anyText, bareId, cell, flag, id, oneOf, text, triple } from "./fields.ts";
import { either, list, mapping, mustBe, table } from "./shapes.ts";

/** A number, or `[min, max]` with both ends included. */
export type Amount = number | readonly [number, number];

const rangeRefusal = mustBe("a number or [min, max]");
const range = z
  .array(z.unknown())
  .length(2, rangeRefusal)
  .pipe(z.tuple([anyNumber, anyNumber]))
  .refine(([min, max]) => min <= max, "is a reversed range; write [min, max]");
const amount = either<Amount>((input) => (Array.isArray(input) ? range : anyNumber));

function oneOrMany(item: z.ZodType<string>): z.ZodType<string[]> {
  const many = list(item);
  const one = item.transform((value) => [value]);
  return either((input) => (Array.isArray(input) ? many : one));
}

const nothing = anyText.transform((): string[] => []);
const someTexts = oneOrMany(text);
/** Every line contains the empty text, so it stands for "nothing is shown" instead. */
const texts = either((input) => (input === "" ? nothing : someTexts));
const counts = table(id, amount);
const effectNames = Object.values(MinecraftEffectTypes).map((name) => bareId.parse(name));
const effect = z.preprocess((input) => bareId.safeParse(input).data, oneOf(effectNames));

const ENTITY_FIELDS = {
  alive: flag.optional(),
  health: amount.optional(),
  dose: amount.optional(),
  suitCharge: amount.optional(),
  rayGunCharge: amount.optional(),
  position: triple(amount, amount).optional(),
  effects: table(effect, amount).optional(),
  inventory: counts.optional(),
  actionBar: texts.optional(),
  chat: texts.optional(),
  titles: texts.optional(),
  form: texts.optional(),
  achievements: oneOrMany(bareId).optional(),
};

const WORLD_FIELDS = {
  blocks: counts.optional(),
  containers: counts.optional(),
  droppedItems: counts.optional(),
  console: texts.optional(),
  savedBytes: amount.optional(),
};

const endless = oneOf([ENDLESS]);
const MACHINE_FIELDS = {
  energy: amount.optional(),
  networkEnergy: either<Amount | typeof ENDLESS>((input) =>
    typeof input === "string" && /^\s*\p{L}/u.test(input) ? endless : amount,
  ).optional(),
  temperature: amount.optional(),
  pressure: amount.optional(),
  singularity: amount.optional(),
  integrity: amount.optional(),
  throttle: amount.optional(),
};
export const MACHINE_READINGS = Object.keys(MACHINE_FIELDS) as (keyof typeof MACHINE_FIELDS)[];

const machinePlace = { at: cell.optional(), dimension: bareId.optional() };
const corners = { from: cell.optional(), to: cell.optional() };
const ONE_CORNER = 'needs both "from" and "to", or neither';

function hasNoLoneCorner({ from, to }: { from?: Position; to?: Position }): boolean {
  return (from === undefined) === (to === undefined);
}

export const snapshot = mapping({ label: text, ...corners }).refine(hasNoLoneCorner, ONE_CORNER);

export const expectation = mapping({
  who: text.optional(),
  ...ENTITY_FIELDS,
  ...WORLD_FIELDS,
  ...corners,
  ...machinePlace,
  ...MACHINE_FIELDS,
})
  .refine(hasNoLoneCorner, ONE_CORNER)
  .superRefine((fields, context) => {
    const ofEntity = Object.keys(fields).find((key) => key in ENTITY_FIELDS);
    const ofWorld = Object.keys(fields).find((key) => key in WORLD_FIELDS);
    if (ofEntity && fields.who === undefined) context.addIssue(`needs "who" to say whose ${ofEntity} is meant`);
    const ofMachine = MACHINE_READINGS.find((key) => key in fields);
    if (ofMachine && !fields.at) context.addIssue(`needs "at" to say which machine's ${ofMachine} is meant`);
    if (!ofMachine && (fields.at ?? fields.dimension)) {
      context.addIssue(`expects nothing of the machine. Add one of: ${MACHINE_READINGS.join(", ")}`);
      return;
    }
    if (ofEntity ?? ofWorld ?? ofMachine) return;
    const choices = Object.keys(fields.who === undefined ? WORLD_FIELDS : ENTITY_FIELDS);
    context.addIssue(`expects nothing. Add one of: ${choices.join(", ")}`);
  });

export type SnapshotRequest = z.output<typeof snapshot>;
export type Expectation = z.output<typeof expectation>;
