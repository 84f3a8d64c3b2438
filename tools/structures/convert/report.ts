/** What a conversion changed and what it lost. */

/**
 * - `renamed`: one of our blocks and HBM's twin of it, or two blocks that are one in the target
 * - `substituted`: the target lacks the block, or the user's table names it
 * - `stand-in`: a mod's block whose id in the target world is not known
 * - `placeholder`: an unknown block
 * - `item`: a stack in a container
 */
export type SubstitutionKind = "renamed" | "substituted" | "stand-in" | "placeholder" | "item";

interface Substitution {
  readonly kind: SubstitutionKind;
  readonly from: string;
  readonly to: string;
  readonly count: number;
}

export interface Loss {
  readonly what: string;
  readonly count: number;
}

export interface Report {
  /** The commonest first. */
  readonly substitutions: readonly Substitution[];
  readonly losses: readonly Loss[];
  /** What to know before using the file. */
  readonly notes: readonly string[];
}

export class Tally {
  private readonly substitutions = new Map<string, Substitution>();
  private readonly losses = new Map<string, Loss>();
  private readonly notes = new Set<string>();

  constructor(earlier?: Report) {
    for (const { kind, from, to, count } of earlier?.substitutions ?? []) this.substitute(kind, from, to, count);
    for (const { what, count } of earlier?.losses ?? []) this.lose(what, count);
    for (const note of earlier?.notes ?? []) this.note(note);
  }

  substitute(kind: SubstitutionKind, from: string, to: string, count = 1): void {
    const key = `${kind} ${from} ${to}`;
    this.substitutions.set(key, { kind, from, to, count: count + (this.substitutions.get(key)?.count ?? 0) });
  }

  lose(what: string, count = 1): void {
    if (count > 0) this.losses.set(what, { what, count: count + (this.losses.get(what)?.count ?? 0) });
  }

  note(text: string): void {
    this.notes.add(text);
  }

  toReport(): Report {
    const sorted = <Row extends { count: number }>(rows: Map<string, Row>): Row[] =>
      [...rows.values()].sort((a, b) => b.count - a.count);
    return { substitutions: sorted(this.substitutions), losses: sorted(this.losses), notes: [...this.notes] };
  }
}
