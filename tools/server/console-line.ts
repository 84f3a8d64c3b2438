/** What a line of a server's console means to us. */
import { BUILD_PREFIX, SELFTEST_PREFIX } from "../../scripts/rules/log-line.ts";
import { complaintIn } from "../logs/complaint.ts";
import { frameOf, ownMessageIn } from "../logs/frame.ts";
import { parseLine } from "../logs/parse-line.ts";

export interface ConsoleLine {
  /** As the server printed it. */
  readonly text: string;
  /** Without the time, the level and the area. */
  readonly message: string;
  /** What follows the self-test's prefix. */
  readonly selftest?: string;
  /** The add-on's line `start`, written once the world has loaded. */
  readonly isScriptStart: boolean;
  /** `load` means that a pack or the script will not run at all. `unattributed` may be about another pack. */
  readonly fault?: "load" | "ours" | "unattributed";
}

export function readConsoleLine(text: string): ConsoleLine {
  const frame = frameOf(text.replace(/^NO LOG FILE! - /, ""));
  const line = { text, message: frame?.message ?? text.trim(), isScriptStart: false };
  if (!frame) return line;

  const own = ownMessageIn(frame);
  if (own?.startsWith(SELFTEST_PREFIX)) return { ...line, selftest: own.slice(SELFTEST_PREFIX.length) };
  if (own?.startsWith(BUILD_PREFIX)) return line;
  if (own?.startsWith("{")) {
    const parsed = parseLine(own);
    return { ...line, isScriptStart: "line" in parsed && parsed.line.event === "start" };
  }
  const kind = complaintIn(frame)?.kind;
  if (kind === "load" || kind === "unattributed") return { ...line, fault: kind };
  // Whatever else the add-on prints is a warning, or an error that it caught.
  if (kind || own !== undefined) return { ...line, fault: "ours" };
  const isScriptError = frame.area === "Scripting" && frame.level === "error";
  return isScriptError || text.includes("[Watchdog]") ? { ...line, fault: "unattributed" } : line;
}
