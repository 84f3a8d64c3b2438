import { bisectLeft } from "d3-array";
import type { Notice } from "../engine/protocol.ts";
import { plainText } from "../shared/report/game-text.ts";
import type { Snapshot } from "./snapshot.ts";

interface Lines {
  readonly texts: string[];
  /** Where each text stands in `notices`. */
  readonly indexes: number[];
}

/** Every line that was shown, kept once. A copy in each snapshot would grow with the square of a scenario's length. */
export class Transcript {
  readonly notices: Notice[] = [];
  private readonly byReader = new Map<string, Lines>();

  add(notices: readonly Notice[]): void {
    for (const notice of notices) {
      const key = `${notice.channel} ${notice.who ?? ""}`;
      const lines = this.byReader.get(key) ?? { texts: [], indexes: [] };
      this.byReader.set(key, lines);
      lines.texts.push(plainText(notice.text));
      lines.indexes.push(this.notices.length);
      this.notices.push(notice);
    }
  }

  /** The snapshot with its chat, titles and console, from the first `count` notices. */
  fill(snapshot: Snapshot, count = this.notices.length): Snapshot {
    const linesOf = (channel: Notice["channel"], who = ""): string[] => {
      const lines = this.byReader.get(`${channel} ${who}`);
      return lines ? lines.texts.slice(0, bisectLeft(lines.indexes, count)) : [];
    };
    const entities = Object.entries(snapshot.entities).map(
      ([who, entity]) => [who, { ...entity, chat: linesOf("chat", who), titles: linesOf("title", who) }] as const,
    );
    return { ...snapshot, entities: Object.fromEntries(entities), console: linesOf("console") };
  }
}
