import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { InputError, messageOf } from "../shared/io/input-error.ts";
import { DECODING } from "../shared/io/read-text.ts";

export const MAX_LINE_LENGTH = 65_536;
/** A terminal in between turns CRLF into CRCRLF. */
const LINE_BREAK = /\r{0,2}\n|\r/;

export interface RawLine {
  readonly text: string;
  readonly number: number;
  /** `overflow`: only the start of the line was kept. `end_of_file`: no line break followed. */
  readonly ending: "break" | "overflow" | "end_of_file";
}

async function* textOf(file: string): AsyncGenerator<string> {
  try {
    // An error in reading also ends the decoder with that error.
    yield* pipeline(createReadStream(file), new DecodeStream(DECODING), () => undefined) as AsyncIterable<string>;
  } catch (error) {
    throw new InputError(messageOf(error));
  }
}

/** Throws an `InputError` if the file cannot be read. Unlike `readline`, never holds more of a line than the limit. */
export async function readLines(file: string, take: (line: RawLine) => void): Promise<void> {
  let text = "";
  let number = 0;
  let isAfterReturn = false;
  const finish = (ending: RawLine["ending"]): void => {
    take({ text, number: ++number, ending: text.length > MAX_LINE_LENGTH ? "overflow" : ending });
    text = "";
  };
  for await (const chunk of textOf(file)) {
    // A CRLF may be split between two reads.
    const pieces = (isAfterReturn ? chunk.replace(/^\r?\n/, "") : chunk).split(LINE_BREAK);
    isAfterReturn = chunk.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) finish("break");
      if (text.length <= MAX_LINE_LENGTH) text += piece;
    }
  }
  if (text !== "") finish("end_of_file");
}
