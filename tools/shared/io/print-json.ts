import { stringifyChunked } from "@discoveryjs/json-ext";

function write(text: string): Promise<Error | null | undefined> {
  return new Promise((resolve) => process.stdout.write(text, resolve));
}

/** Prints one line of JSON piece by piece, since a string cannot pass 512 MB. Stops when the reader has gone. */
export async function printJson(value: unknown): Promise<void> {
  for (const chunk of stringifyChunked(value, { highWaterMark: 64 * 1024 })) {
    if (await write(chunk)) return;
  }
  await write("\n");
}
