// The reader's refusals and notes in words. A page can have these without the reader.

import type { Message } from "../reading/problems.ts";
import { printable } from "../reading/problems.ts";
import { SHARED_WORDS } from "../reading/words.ts";

const OWN_WORDS = import.meta.glob("./*/words/en/reading.ts", { eager: true, import: "WORDS" });

/** `shared` has the sentences that any puzzle can need, in the language of this build. */
export function sentenceIn(shared: typeof SHARED_WORDS, message: Message): string {
  return Object.assign({}, shared, ...Object.values(OWN_WORDS))[message.code](message);
}

export function describe<M extends Message>(message: M): string {
  const { line, column } = message;
  const place = line ? `Line ${line}${column ? `, column ${column}` : ""}: ` : "";
  return place + printable(sentenceIn(SHARED_WORDS, message));
}
