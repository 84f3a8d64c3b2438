/** Strips the prefixes that the server and its launcher put before a message. */
import { stripVTControlCharacters } from "node:util";
import { PACK_TEXT } from "../../scripts/content/text/pack.ts";
import { LOG_PREFIX } from "../../scripts/rules/log-line.ts";
import { asTyped } from "../shared/io/read-text.ts";

export interface Frame {
  readonly message: string;
  /** The part of the game that logged it, such as `Scripting` or `Recipes`. */
  readonly area?: string;
  readonly date?: string;
  readonly time?: string;
  /** In lower case. */
  readonly level?: string;
}

/** The game names a pack in the server's language. */
export const PACK_NAMES: readonly string[] = PACK_TEXT["pack.name"] ?? [];

const MAX_HEADER_LENGTH = 400;
/** A `[tag]`, or a word. */
const TOKEN = /\[[^[\]]*\]|\[?[^\s[]+/g;
const LEVEL = /\b(?:trace|debug|verbose|inf(?:o|orm|ormation)?|wrn|warn(?:ing)?|err(?:or)?|severe|critical|fatal)\b/i;
const TIME = /\d:\d\d/;
const DATE_AND_TIME = /(?:(?<date>\d{4}-\d\d-\d\d)[[\] T]{1,3})?(?<![\d+-])(?<time>\d\d:\d\d:\d\d)(?![\d.]* ?[AP]M)/g;
/** The words in a time, and what launchers call the server. Any other name might be that of a player who is chatting. */
const STAMP_WORD = /^(?:[TZ]|[AP]M|UTC|(?:bedrock|minecraft|server|bds|console|main|thread|stdout|stderr)+)$/i;
const CONTAINER_NAME = /^[\w.-]+\s+\|\s+$/;
/** A content log has the level after the area. */
const AREA = new RegExp(String.raw`^\[(?!(?:${PACK_NAMES.join("|")})\])(?<area>\w[\w ]*)\](?:\[(?<level>\w+)\]-)?\s*`);

function isPartOfStamp(token: string): boolean {
  if (/[<"{]/.test(token)) return false;
  if (token.startsWith("[") && (LEVEL.test(token) || TIME.test(token))) return true;
  return (token.match(/\p{L}+/gu) ?? []).every((word) => LEVEL.test(word) || STAMP_WORD.test(word));
}

/**
 * A header is a stamp: times and levels in any layout. Free text, as from Docker or journald, may come before the stamp
 * but not after it, because that is where chat has the speaker's name.
 */
function headerOf(line: string): string | undefined {
  let end = 0;
  let [hasLevel, endsInFreeText] = [false, false];
  for (const { 0: token, index } of line.slice(0, MAX_HEADER_LENGTH).matchAll(TOKEN)) {
    end = index;
    if (isPartOfStamp(token)) {
      hasLevel ||= LEVEL.test(token);
      endsInFreeText &&= !hasLevel && !TIME.test(token);
    } else if (hasLevel || /^\[|[<"{]/.test(token)) break;
    else endsInFreeText = true;
  }
  const header = line.slice(0, end);
  return !endsInFreeText || CONTAINER_NAME.test(header) ? header : undefined;
}

export function frameOf(line: string): Frame | undefined {
  // A crash can leave a run of zero bytes before the next start's first line.
  const trimmed = stripVTControlCharacters(line).replace(/^\0+/, "").trim();
  // A pasted log may have no-break spaces. An event's JSON stays as it is.
  const plain = trimmed.replace(/^[^{]*/, asTyped);
  const header = headerOf(plain);
  if (header === undefined) return undefined;
  const rest = plain.slice(header.length);
  const tag = AREA.exec(rest);
  // Of several stamps the last is the server's own.
  const { date, time } = [...header.matchAll(DATE_AND_TIME)].at(-1)?.groups ?? {};
  const level = tag?.groups?.level ?? header.split(/\b/).findLast((word) => LEVEL.test(word));
  return { message: rest.slice(tag?.[0].length), area: tag?.groups?.area, date, time, level: level?.toLowerCase() };
}

/** Some launchers leave the area out. */
export function isFromScripting({ area = "Scripting" }: Frame): boolean {
  return area === "Scripting";
}

/** What follows our prefix. Only a message that starts with it is ours. */
export function ownMessageIn(frame: Frame): string | undefined {
  const isOurs = isFromScripting(frame) && frame.message.startsWith(LOG_PREFIX);
  return isOurs ? frame.message.slice(LOG_PREFIX.length).trimStart() : undefined;
}

export function stackFrameIn(line: string): string | undefined {
  const unstamped = /^(?:[^[\]]{0,160}\s)?\s{3}(at .+)/.exec(line)?.[1];
  const frame = unstamped === undefined ? frameOf(line) : undefined;
  return unstamped ?? (frame && isFromScripting(frame) && frame.message.startsWith("at ") ? frame.message : undefined);
}
