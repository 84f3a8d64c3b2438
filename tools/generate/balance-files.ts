/** What is written from the balance schema: the JSON schema that editors read, and the table in the docs. */
import { SETTINGS, valuesOf } from "../../scripts/rules/balance/keys.ts";
import { BALANCE_SCHEMA } from "../../scripts/rules/balance/schema.ts";
import { isSetting } from "../../scripts/rules/balance/setting.ts";
import type { Setting, SettingGroup } from "../../scripts/rules/balance/setting.ts";
import { loadBalance } from "../shared/balance/load-balance.ts";

function valueSchema(setting: Setting): object {
  switch (setting.type) {
    case "number":
    case "integer":
      return { type: setting.type, minimum: setting.min, maximum: setting.max };
    case "switch":
      return { type: "boolean" };
    case "choice":
      return { enum: setting.options };
    case "ids":
      return { type: "array", items: { type: "string" } };
  }
}

function propertiesOf(group: SettingGroup): Record<string, object> {
  return Object.fromEntries(
    Object.entries(group).map(([name, node]): [string, object] => {
      if (!isSetting(node)) return [name, objectSchema(propertiesOf(node))];
      const unit = "unit" in node ? `, in ${node.unit}` : "";
      return [name, { description: `${node.about}${unit}. Origin: ${node.origin}.`, ...valueSchema(node) }];
    }),
  );
}

function objectSchema(properties: Record<string, object>): object {
  return { type: "object", properties, additionalProperties: false };
}

function jsonSchema(): string {
  const notes = { $schema: { type: "string" }, description: { type: "string" } };
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    ...objectSchema({ ...notes, ...propertiesOf(BALANCE_SCHEMA) }),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

function keyTable(): string {
  const values = valuesOf(loadBalance({}));
  const rows = [...SETTINGS].map(([key, setting]) => {
    const [unit, range] = "unit" in setting ? [setting.unit, `${setting.min} to ${setting.max}`] : ["", ""];
    const accepted = setting.type === "choice" ? setting.options.join(", ") : range;
    const about = setting.baked ? `${setting.about}. Baked into the packs` : setting.about;
    return `| \`${key}\` | ${String(values.get(key)).replaceAll(",", ", ")} | ${unit} | ${accepted} | ${setting.origin} | ${about} |`;
  });
  return [
    "# Balance keys",
    "",
    "`npm run generate` writes this page from `scripts/rules/balance/schema.ts` and `data/balance.json`.",
    "The origin is `spec` for the specification's figure, `ruling` where it had to be interpreted, and `invented` where it is silent.",
    "",
    "| Key | Default | Unit | Range | Origin | Meaning |",
    "| --- | --- | --- | --- | --- | --- |",
    ...rows,
    "",
  ].join("\n");
}

export function balanceFiles(): Map<string, string> {
  return new Map([
    ["data/balance.schema.json", jsonSchema()],
    ["docs/balance-keys.md", keyTable()],
  ]);
}
