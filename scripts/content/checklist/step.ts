import type { Translated } from "../languages.ts";

/** One thing that only a person with a client can check. In its text, a command stands between `§e` and `§r`. */
export interface ChecklistStep {
  /** Logs and worlds store it, so a step that comes to ask something else needs a new one. */
  readonly id: string;
  readonly action: Translated;
  /** "Yes" means that all is well, unless `isEitherWay` is set. */
  readonly question: Translated;
  /** Fills the question's `%s`. */
  readonly argument?: string;
  /** The engine switch that the step tries. */
  readonly switch?: string;
  /** Both answers are right, and "yes" means that the switch is on. */
  readonly isEitherWay?: boolean;
  /** What the step's first button gives or plays. Never give what kills. */
  readonly kit?: string;
  readonly items?: readonly string[];
  readonly sounds?: readonly string[];
  readonly particles?: readonly string[];
}
