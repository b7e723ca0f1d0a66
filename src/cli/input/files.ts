import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { MAX_TEXT } from "../../core/board-text.ts";
import { kindOf, MAX_PICTURE } from "../../pictures/files/file.ts";
import { Refusal } from "./args.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file. To give a board as text, use --board",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

async function* chunksOf(file = "-", signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  if (file === "-" && process.stdin.isTTY) console.error("Type or paste, then press Ctrl-D.");
  const stream = file === "-" ? process.stdin : createReadStream(file);
  signal?.addEventListener("abort", () => stream.destroy());
  try {
    yield* stream;
  } catch (error) {
    if (signal?.aborted) return;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Refusal(`Cannot read ${file}: ${CAUSES[code] ?? message}.`);
  }
}

/** A file or standard input. It stops just past the limit, which the reader then refuses. */
export async function readAll(file: string | undefined): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunksOf(file)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > (kindOf(chunks[0]!) ? MAX_PICTURE : MAX_TEXT)) break;
  }
  return Buffer.concat(chunks);
}

/** The lines as they arrive, a batch at a time. An overlong one is cut just past the limit. */
async function* allLines(file: string | undefined, signal: AbortSignal) {
  let decoder: TextDecoder | undefined;
  let rest = "";
  let endedInReturn = false;
  for await (const chunk of chunksOf(file, signal)) {
    if (!decoder && kindOf(chunk)) throw new Refusal("A picture is one board. Leave out --lines.");
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    const text = decoder.decode(chunk, { stream: true });
    // A CRLF can fall across two chunks.
    const lines = text.slice(endedInReturn && text[0] === "\n" ? 1 : 0).split(/\r\n?|\n/);
    endedInReturn = text.endsWith("\r");
    lines[0] = rest.length > MAX_TEXT ? rest : rest + lines[0];
    rest = lines.pop()!;
    yield lines;
  }
  yield [rest + (decoder?.decode() ?? "")];
}

/** The lines that are not blank, in batches, each with its number. */
export async function* readLines(file: string | undefined, signal: AbortSignal) {
  let line = 0;
  for await (const batch of allLines(file, signal)) {
    yield batch.map((text) => ({ text, line: ++line })).filter(({ text }) => text.trim());
  }
}
