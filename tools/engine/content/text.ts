/** Text as a client of the session's language shows it. */
import type { RawMessage } from "@minecraft/server";
import { setup } from "../runtime/host.ts";
import { fault, report, unimplemented } from "../runtime/problems.ts";

export type Message = string | RawMessage | (string | RawMessage)[];

const VANILLA_NAME = /^(?:entity|item|tile)\.([\w.]+)\.name$/;
const PLACEHOLDER = /%%|%(\d)(?:\$[sd])?|%[sd]/g;

const translations = new Map(Object.entries(setup.content.translations));

function translate(key: string, values: string[]): string {
  const template = translations.get(key) ?? VANILLA_NAME.exec(key)?.[1];
  if (template === undefined) {
    report(`Unknown translation key "${key}" in ${setup.language}.`);
    return key;
  }
  let next = 0;
  return template.replaceAll("~LINEBREAK~", "\n").replace(PLACEHOLDER, (placeholder, position?: string) => {
    if (placeholder === "%%") return "%";
    const index = position ? Number(position) - 1 : next++;
    if (values[index] === undefined) report(`The translation "${key}" lacks argument ${index + 1}.`);
    return values[index] ?? "";
  });
}

function plain(text: unknown): string {
  return typeof text === "string"
    ? text
    : fault(`A message needs a string where it has ${JSON.stringify(text)}.`, "TypeError");
}

function argumentsOf({ with: values = [] }: RawMessage): string[] {
  return Array.isArray(values) ? values.map(plain) : (values.rawtext ?? [values]).map(renderRaw);
}

function renderRaw(raw: unknown): string {
  if (typeof raw !== "object" || !raw)
    fault(`A message needs a RawMessage where it has ${JSON.stringify(raw)}.`, "TypeError");
  const message: RawMessage = raw;
  if (message.score) unimplemented("RawMessage.score");
  if (message.translate !== undefined) return translate(plain(message.translate), argumentsOf(message));
  return message.rawtext ? message.rawtext.map(renderRaw).join("") : plain(message.text);
}

export function render(message: Message): string {
  return [message]
    .flat()
    .map((part) => (typeof part === "string" ? part : renderRaw(part)))
    .join("");
}

export function withoutFormatting(text: string): string {
  return text.replace(/§./g, "");
}

export function deathLine(name: string): string {
  return setup.language === "ru_RU" ? `${name} умер` : `${name} died`;
}
