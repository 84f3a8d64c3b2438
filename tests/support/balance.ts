import { readFileSync } from "node:fs";
import path from "node:path";
import { vi } from "vitest";
import { runBalance } from "../../tools/balance/command.ts";
import { scratchFolder } from "./files.ts";

/** Runs `energatives balance` in this process. */
export function balance(options) {
  const out = scratchFolder();
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    const code = runBalance({ ...options, out });
    const file = path.join(out, "balance.html");
    return { code, out, file, text: log.mock.calls.join("\n"), page: readFileSync(file, "utf8") };
  } finally {
    log.mockRestore();
  }
}
