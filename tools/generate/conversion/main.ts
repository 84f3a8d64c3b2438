/** `npm run generate:tables`: rewrites the converter's tables. It needs the npm registry and `tar`. */
import { writeFileSync } from "node:fs";
import { tableFile, type Tables } from "../../structures/convert/tables/index.ts";
import { blockTable } from "./blocks.ts";
import { classicTable } from "./classic.ts";
import { itemTable } from "./items.ts";
import { fetchSource, PACKAGE } from "./source.ts";

/** A row a line, so that a new version gives a diff that can be read. */
function write<Name extends keyof Tables>(name: Name, table: Tables[Name]): void {
  const credit = `"credit": "Derived from ${PACKAGE} by the PrismarineJS contributors, under the MIT licence"`;
  const lists = Object.entries<readonly unknown[]>(table).map(
    ([key, rows]) => `"${key}": [\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]`,
  );
  writeFileSync(tableFile(name), `{\n${[credit, ...lists].join(",\n")}\n}\n`);
  console.log(tableFile(name));
}

const source = fetchSource();
const blocks = blockTable(source);
write("blocks", blocks);
write("classic", classicTable(source));
write("items", itemTable(source, blocks));
