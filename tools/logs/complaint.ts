/** Recognises the game's own complaints about our packs, one line at a time: `complaintIn(frameOf(line))`. */
import { getNodeValue } from "jsonc-parser";
import { projectPath } from "../shared/io/project.ts";
import { readJson } from "../shared/io/read-json.ts";
import { isFromScripting, PACK_NAMES, type Frame } from "./frame.ts";

/** `unattributed` may be about any pack, such as the watchdog's on the memory that all scripts share. */
export type ComplaintKind = "watchdog" | "load" | "script" | "content" | "unattributed";

export interface Complaint {
  readonly kind: ComplaintKind;
  readonly text: string;
}

const PACK_UUIDS = ["behavior_pack", "resource_pack"].map((pack) => {
  const manifest = getNodeValue(readJson(projectPath(pack, "manifest.json")).root) as { header: { uuid: string } };
  return manifest.header.uuid;
});
const NAME = `(?:${PACK_NAMES.join("|")})`;
const MENTION = new RegExp([...PACK_NAMES, ...PACK_UUIDS, "Watchdog"].join("|"), "i");

const PROBLEM_LEVEL = /^(?:w|err|severe|critical|fatal)/;
/** One of our ids, or a path through one of our folders. */
const OUR_CONTENT = /(?<![\w.-])energatives(?::\w|(?:_[br]p)?[/\\])/;
const OTHER_ID = /(?<![\w.-])(?!minecraft:|energatives:)[a-z]\w+:[a-z]/;
const FAILED_PLUGIN = new RegExp(String.raw`^Plugin \[${NAME}(?: - \d[^\]]*)?\]`);
/** The script's own reports have the same prefix in English, but then name a task before the error. */
const UNCAUGHT = new RegExp(String.raw`^\[${NAME}\] (?:\w*Error\b|Unhandled )`);
const UNDER_PACK_NAME = new RegExp(String.raw`^\[(?!Energatives\])${NAME}\] `);
const ABOUT_REGISTRATION = /^(?:(?:block|item|custom) )*(?:component|command)\b/i;

/** A healthy server warns of this, because the game has a `/hud` of its own. */
const ALIAS_TAKEN = /^Custom Command alias \[\w+\] already in use/;

/** A quick test, so that most lines of a log need no parsing. */
export function mayConcernUs(line: string): boolean {
  return MENTION.test(line);
}

function watchdogKind(message: string, isProblem: boolean): ComplaintKind | undefined {
  const pack = /(?:\bin|\bpack) '(.+)'/.exec(message)?.[1];
  if (pack === undefined) return isProblem ? "unattributed" : undefined;
  return PACK_NAMES.includes(pack) ? "watchdog" : undefined;
}

/** A content error reads `pack or world | file | id | fault`, with any of the first three left out. */
function contentKind(message: string): ComplaintKind | undefined {
  const fields = message.split(" | ").slice(0, -1);
  const subject = fields.join(" ");
  if (OTHER_ID.test(subject)) return undefined;
  if (OUR_CONTENT.test(subject) || fields.some((field) => PACK_NAMES.includes(field))) return "content";
  if (!OUR_CONTENT.test(message) || subject.includes(".json")) return undefined;
  return fields.length === 0 && !OTHER_ID.test(message) ? "content" : "unattributed";
}

function kindOf(frame: Frame): ComplaintKind | undefined {
  const { area, level = "", message } = frame;
  const isProblem = PROBLEM_LEVEL.test(level);
  if (ALIAS_TAKEN.test(message)) return undefined;
  if (area === "Watchdog") return watchdogKind(message, isProblem);
  if (isFromScripting(frame)) {
    if (message.startsWith("[Watchdog]")) return watchdogKind(message, isProblem);
    if (FAILED_PLUGIN.test(message)) return "load";
    if (UNCAUGHT.test(message) || UNDER_PACK_NAME.test(message)) return "script";
  }
  if (!isProblem) return undefined;
  if (area === undefined) return PACK_UUIDS.some((uuid) => message.includes(uuid)) ? "load" : undefined;
  // Any script can print our ids.
  return area !== "Scripting" || ABOUT_REGISTRATION.test(message) ? contentKind(message) : undefined;
}

export function complaintIn(frame: Frame | undefined): Complaint | undefined {
  const kind = frame && kindOf(frame);
  if (!kind) return undefined;
  return { kind, text: isFromScripting(frame) ? frame.message : `[${frame.area}] ${frame.message}` };
}
