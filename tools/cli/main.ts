import { CommanderError } from "commander";
import { InputError } from "../shared/io/input-error.ts";
import { createProgram } from "./program.ts";

const BAD_INPUT = 2;

/** A folder that cannot be read or written is for the user to fix, so it needs no stack trace. */
function isFileSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

// A reader that has seen enough, such as `head`, closes the pipe. The command still finishes its work.
// A terminal that was closed gives EIO, while `serve` still has a world to save.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // Windows may report a closed pipe as EOF.
  if (error.code !== "EPIPE" && error.code !== "EIO" && error.code !== "EOF") throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof InputError || isFileSystemError(error)) {
    console.error(`error: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
