/** What is written from the balance schema: the JSON schema that editors read, and the table in the docs. */
import { schemaWith, settingsOf, valuesOf } from "../../scripts/rules/balance/keys.ts";
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import { isSetting, type Setting, type SettingGroup } from "../../scripts/rules/balance/setting.ts";
import { loadBalance } from "../shared/balance/load-balance.ts";
import { PRESET_DESIGN_SCHEMA, SCHEMA_HEAD } from "./design-schemas.ts";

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

function jsonSchema(balance: Balance): string {
  const notes = { $schema: { type: "string" }, description: { type: "string" }, design: PRESET_DESIGN_SCHEMA };
  const schema = {
    ...SCHEMA_HEAD,
    ...objectSchema({ ...notes, ...propertiesOf(schemaWith(valuesOf(balance).keys())) }),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

function keyTable(balance: Balance): string {
  const values = valuesOf(balance);
  const rows = [...settingsOf(balance)].map(([key, setting]) => {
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

export function balanceFiles(balance = loadBalance({})): Map<string, string> {
  return new Map([
    ["data/balance.schema.json", jsonSchema(balance)],
    ["docs/balance-keys.md", keyTable(balance)],
  ]);
}
