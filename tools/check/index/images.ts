import { PNG } from "pngjs";
import { messageOf } from "../../shared/io/input-error.ts";
import { finding, type Finding } from "../finding.ts";

const MAX_SIDE = 4096;
const SIGNATURE = "89504e470d0a1a0a";
const HEADER_BYTES = 24;

export interface Image {
  readonly width: number;
  readonly height: number;
  /** RGBA, row by row. */
  readonly data: Uint8Array;
}

export function decodePng(file: string, bytes: Uint8Array): { image?: Image; problem?: Finding } {
  const refuse = (cause: string): { problem: Finding } => ({
    problem: finding("png", { file }, `Not a readable PNG: ${cause}.`),
  });
  const buffer = Buffer.from(bytes);
  if (buffer.length < HEADER_BYTES || buffer.toString("hex", 0, 8) !== SIGNATURE) return refuse("it has no PNG header");
  // The decoder allocates whatever the header claims.
  if (Math.max(buffer.readUInt32BE(16), buffer.readUInt32BE(20)) > MAX_SIDE) {
    return refuse(`a side is over the limit of ${MAX_SIDE} pixels`);
  }
  try {
    return { image: PNG.sync.read(buffer) };
  } catch (error) {
    return refuse(`it is cut short or damaged (${messageOf(error)})`);
  }
}
