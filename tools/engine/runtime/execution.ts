import { reportThrown } from "./problems.ts";
import { runAsScript } from "./script-time.ts";

export type Privilege = "early" | "restricted" | "full";

export const execution: { privilege: Privilege } = { privilege: "full" };

/** The only way into the script: what it throws is recorded and stops nothing else. */
export function callScript<Result>(place: string, privilege: Privilege, callback: () => Result): Result | undefined {
  const outer = execution.privilege;
  execution.privilege = privilege;
  try {
    return runAsScript(callback);
  } catch (error) {
    reportThrown(`Uncaught in ${place}`, error);
    return undefined;
  } finally {
    execution.privilege = outer;
  }
}
