/**
 * The fields of each kind of entry. The loader and the editors' schemas both come from here. Each error text completes
 * "must be".
 */
import { z } from "zod";
import { COST_SETTINGS } from "../../../scripts/rules/balance/production-schema.ts";
import type { NumberSetting } from "../../../scripts/rules/balance/setting.ts";

export const ARMOUR_SLOTS = ["head", "chest", "legs", "feet"] as const;
const STACK = 64;

/** A list of names that an editor offers. */
export type Completion = "items" | "machines" | "costs" | "sounds" | "effects" | "enchantments" | "tables";

export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: ({ code }) => (code === "unrecognized_keys" ? Object.keys(shape).join(", ") : "an object, in { }"),
  });
}

export function whole(min: number, max: number): z.ZodNumber {
  const error = `a whole number from ${min} to ${max}`;
  return z.int(error).min(min, error).max(max, error);
}

function listOf<Item extends z.ZodType>(item: Item, min: number, max: number): z.ZodArray<Item> {
  const error = `a list of ${min === max ? min : `${min} to ${max}`}, in [ ]`;
  return z.array(item, error).min(min, error).max(max, error);
}

function oneOf<const Option extends string>(options: readonly Option[]): z.ZodType<Option> {
  const error = options.map((option) => `"${option}"`).join(" or ");
  return z.preprocess((typed) => (typeof typed === "string" ? typed.toLowerCase() : typed), z.enum(options, error));
}

function name(completion?: Completion): z.ZodString {
  return z.string("a name, in quotes").trim().toLowerCase().meta({ completion });
}

function numbersBy(completion: Completion, max: number): z.ZodRecord<z.ZodString, z.ZodNumber> {
  return z.record(z.string(), whole(1, max), "an object of names and numbers, in { }").meta({ completion });
}

function flag(about: string): z.ZodOptional<z.ZodBoolean> {
  return z.boolean("true or false").optional().describe(about);
}

function cost({ min, max, unit, about }: NumberSetting): z.ZodOptional<z.ZodNumber> {
  const error = `a number from ${min} to ${max} (${unit})`;
  return z.number(error).min(min, error).max(max, error).optional().describe(`${about}, in ${unit}.`);
}

function amount(min: number): z.ZodOptional<z.ZodType<number | number[]>> {
  const error = `a whole number from ${min} to ${STACK}, or the least and the most, such as [2, 7]`;
  const range = listOf(whole(min, STACK), 2, 2).refine(([least = 0, most = 0]) => least <= most, error);
  return z.union([whole(min, STACK), range], error).optional();
}

/** A line break would end the line of a `.lang` file, and `%` starts a placeholder there. */
const WORDS = "one line of up to 64 characters, without % or control codes";
const words = z
  .string(WORDS)
  .trim()
  .regex(/^[^%\p{Cc}]{1,64}$/u, WORDS);
export const title = fields({ ru: words, en: words }).describe("Its name in Russian and in English.");
const item = name("items");
const stock = numbersBy("items", STACK);
const enchantments = numbersBy("enchantments", 5).optional().describe("Enchantments, with their levels.");
const creativeOnly = flag("It need not be obtainable in survival.");
const ROW = "a row of 1 to 3 letters and spaces";

export const SHAPES = {
  items: fields({
    title,
    group: oneOf(["goods", "finds"]).optional().describe("Its group in the creative inventory. The default is goods."),
    stack: whole(1, STACK).optional().describe("How many fit in one slot. The default is 64."),
    class: z.literal([1, 2, 3, 4], "1, 2, 3 or 4").optional().describe("The EF class with which it doses its carrier."),
    units: whole(0, 1000).optional().describe("The energative matter in it. One dust or ingot is one unit."),
    creative_only: creativeOnly,
  }),
  machines: fields({
    title,
    sound: name("sounds").optional().describe("Played again and again while it works."),
    store: oneOf(["buffer", "battery", "endless"])
      .optional()
      .describe("How it holds HE: a buffer for what it makes itself, a battery for others, or an endless supply."),
    holds: stock.optional().describe("Items that it holds without a process that names them."),
    creative_only: creativeOnly,
  }),
  recipes: fields({
    result: item.describe("What it makes."),
    count: whole(1, STACK).optional().describe("How many it makes. The default is 1."),
    pattern: listOf(z.string(ROW).min(1, ROW).max(3, ROW), 1, 3)
      .optional()
      .describe("The rows of the grid. A space is an empty cell."),
    key: z
      .record(z.string(), item, "an object of letters and items, in { }")
      .optional()
      .describe("The item that each letter of the pattern stands for."),
    ingredients: listOf(item, 1, 9).optional().describe("The items of a recipe that has no pattern."),
    smelt: item.optional().describe("The item that a furnace turns into the result."),
  }),
  processes: fields({
    machine: name("machines").describe("The machine that runs it."),
    takes: stock.describe("What one batch uses up."),
    gives: stock.optional().describe("What one batch makes."),
    seconds: cost(COST_SETTINGS.seconds),
    energy: cost(COST_SETTINGS.energy),
    cost: name("costs").optional().describe("It takes its time and HE from the balance keys processes.<cost>.*."),
    tool: item.optional().describe("An item that must be in the input, and is not used up."),
    from_cryostat: item.optional().describe("Ricenite, which the modification table takes from a touching cryostat."),
    makes_power: flag("It gives its HE instead of drawing it."),
    manual: flag("It runs once each time that a player chooses it."),
    variant_of: name().optional().describe("It runs in place of this process when its own input is there."),
  }),
  effects: numbersBy("effects", 255),
  suits: fields({
    armour: listOf(whole(0, 20), 4, 4).optional().describe("The armour points of each piece, from the head down."),
    durability: whole(1, 32_767).optional().describe("Without it, the pieces never wear out and do not burn."),
    slows: flag("The whole suit gives Slowness I."),
    jams_navigator: flag("The whole suit stops the navigator."),
    boots_stop_layers: flag("Its boots alone stop any layer."),
    survives_core: flag("In the whole suit, the core of a class 5 zone does not kill on contact."),
  }),
  kits: listOf(
    fields({
      item,
      count: whole(1, 36 * STACK).optional(),
      enchantments,
      worn: oneOf(ARMOUR_SLOTS).optional().describe("It is put on, in this slot."),
      mods: listOf(item, 0, 4).optional().describe("The modifications that are fitted to a powered chestplate."),
    }),
    1,
    40,
  ),
  loot: fields({
    table: name("tables").describe("The loot table that this pool is a part of."),
    rolls: amount(0).describe("How many times it picks one of its items. The default is 1."),
    items: listOf(
      fields({
        item: item.optional().describe("Without it, the pick gives nothing."),
        count: amount(1),
        weight: whole(1, 1_000_000)
          .optional()
          .describe("How often it is picked, against the others. The default is 1."),
        enchantments,
      }),
      1,
      200,
    ),
  }),
} as const;
