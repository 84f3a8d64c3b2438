/** Sorts a log's lines into our events, our warnings, the game's complaints, faults and everyone else's. */
import { SELFTEST_TEXT } from "../../scripts/content/text/selftest.ts";
import { BUILD_PREFIX, LOG_PREFIX, SELFTEST_PREFIX, type LogLine } from "../../scripts/rules/log-line.ts";
import { InputError } from "../shared/io/input-error.ts";
import { Calendar } from "./calendar.ts";
import { Counter, Recent } from "./capped.ts";
import { complaintIn, mayConcernUs, type ComplaintKind } from "./complaint.ts";
import { frameOf, ownMessageIn, stackFrameIn } from "./frame.ts";
import { parseLine } from "./parse-line.ts";
import { plainText } from "./plain-text.ts";
import { MAX_LINE_LENGTH, readLines, type RawLine } from "./read-lines.ts";
import { Seen } from "./seen.ts";

export interface Origin {
  readonly file: string;
  readonly line: number;
  readonly time?: string;
}

export interface Entry {
  readonly origin: Origin;
  readonly data: LogLine;
}

interface Fault extends Origin {
  readonly detail: string;
}

export type FaultKind = "damaged" | "newer" | "garbled" | "quoted";

/** A warning or an error, from the add-on or from the game. `Origin` is where it first appears. */
export interface Warning extends Origin {
  readonly level?: string;
  text: string;
  stack: string[];
  /** The id of the build that was running, if the log shows it. */
  readonly build?: string;
  count: number;
}

export interface FileCount {
  readonly file: string;
  lines: number;
  ours: number;
  events: number;
  duplicates: number;
  /** Why it could not be read to its end. */
  error?: string;
}

const MAX_LISTED = 100;
const MAX_STACK = 5;
const BUILD_LINE = new RegExp(`^${BUILD_PREFIX}([0-9a-f]+)$`);
/** The watchdog repeats a complaint with a new figure each time. */
const MEASUREMENT = /\d[\d.]{0,20} ?(?:ms|MB)\b/g;

/** How Russian letters start once PowerShell has taken the server's UTF-8 for code page 866 or 437. */
const THROUGH_CONSOLE = /[╨╤]\P{ASCII}/u;

/** The self-test prints some 80 lines as warnings. Those that report no failure would crowd the real ones out. */
const ALL_IS_WELL = (["started", "passed", "skipped", "switch", "verdict_passed"] as const)
  .flatMap((kind) => SELFTEST_TEXT[`energatives.selftest.${kind}`])
  .map((line) => SELFTEST_PREFIX + line.replace(/%s.*/, ""));

export class LogReader {
  readonly files: FileCount[] = [];
  readonly seen = new Seen();
  readonly warnings = new Counter<Warning>(MAX_LISTED);
  /** Counted by kind, so that a hundred content errors cannot crowd a hang out. */
  readonly complaints: Readonly<Record<ComplaintKind, Counter<Warning>>> = {
    watchdog: new Counter(MAX_LISTED),
    load: new Counter(MAX_LISTED),
    script: new Counter(MAX_LISTED),
    content: new Counter(MAX_LISTED),
    unattributed: new Counter(MAX_LISTED),
  };
  readonly faults: Readonly<Record<FaultKind, Recent<Fault>>> = {
    damaged: new Recent(MAX_LISTED),
    newer: new Recent(MAX_LISTED),
    garbled: new Recent(MAX_LISTED),
    quoted: new Recent(MAX_LISTED),
  };

  /** Of the warning on the line before, if that was its first appearance. */
  private openStack: string[] | undefined;
  /** What the script last said that it is, and whether the `start` event of that run has been read. */
  private build: { readonly id: string; hasStarted: boolean } | undefined;

  constructor(private readonly take: (entry: Entry) => void) {}

  async read(file: string): Promise<void> {
    const count: FileCount = { file, lines: 0, ours: 0, events: 0, duplicates: 0 };
    const calendar = new Calendar(file);
    this.files.push(count);
    this.openStack = undefined;
    this.build = undefined;
    try {
      await readLines(file, (raw) => this.readLine(raw, count, calendar));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      count.error = error.message;
    }
  }

  private readLine(raw: RawLine, count: FileCount, calendar: Calendar): void {
    count.lines++;
    const place = { file: count.file, line: raw.number };
    const frame = mayConcernUs(raw.text) ? frameOf(raw.text) : undefined;
    // A server lists its packs as it starts, and they may have been replaced.
    if (frame?.message.startsWith("Pack Stack")) this.build = undefined;
    const complaint = complaintIn(frame);
    const message = complaint?.text ?? (frame && ownMessageIn(frame));
    if (!frame || message === undefined) {
      this.passOver(raw.text, place);
      return;
    }
    if (complaint?.kind !== "unattributed") count.ours++;
    this.openStack = undefined;
    const origin = { ...place, time: calendar.timeOf(frame) };
    const countIn = (counter: Counter<Warning>, key: string): void => {
      const warning = counter.add([key, this.build?.id], {
        ...origin,
        level: frame.level,
        text: plainText(message),
        stack: [],
        build: this.build?.id,
        count: 0,
      });
      if (warning.count === 1) this.openStack = warning.stack;
    };
    const id = BUILD_LINE.exec(message)?.[1];
    if (id) this.build = { id, hasStarted: false };
    else if (complaint) countIn(this.complaints[complaint.kind], plainText(message).replace(MEASUREMENT, ""));
    else if (message.startsWith("{")) this.readEvent(message, raw, origin, count);
    else if (!ALL_IS_WELL.some((start) => message.startsWith(start))) countIn(this.warnings, plainText(message));
  }

  private passOver(text: string, origin: Origin): void {
    const call = this.openStack && stackFrameIn(text);
    if (!call) this.openStack = undefined;
    else if (this.openStack && this.openStack.length < MAX_STACK) this.openStack.push(plainText(call.trim(), 200));
    if (text.includes(`${LOG_PREFIX}{`)) this.fault("quoted", origin, text);
  }

  private readEvent(json: string, { ending }: RawLine, origin: Origin, count: FileCount): void {
    if (ending === "overflow") {
      this.fault("damaged", origin, `longer than ${MAX_LINE_LENGTH} characters`);
      return;
    }
    const parsed = parseLine(json);
    if ("line" in parsed && parsed.line.event === "start") this.noteStart();
    if ("fault" in parsed) {
      const isCutOff = ending === "end_of_file" && !json.endsWith("}");
      this.fault(parsed.fault, origin, isCutOff ? "cut off at the end of the file" : parsed.detail);
    } else if (this.seen.add(parsed.line)) {
      if (json.includes("\ufffd")) this.fault("garbled", origin, "bytes that are not UTF-8");
      else if (THROUGH_CONSOLE.test(json)) this.fault("garbled", origin, "letters changed by a console's code page");
      count.events++;
      this.take({ origin, data: parsed.line });
    } else {
      count.duplicates++;
    }
  }

  /** A second start with no id before it is that of an unknown build, such as release 0.1.0. */
  private noteStart(): void {
    this.build = this.build?.hasStarted === false ? { ...this.build, hasStarted: true } : undefined;
  }

  private fault(kind: FaultKind, origin: Origin, detail: string): void {
    this.faults[kind].add({ ...origin, detail: plainText(detail, 160) });
  }
}
