// Every refusal and note of the reader, in English. A page can have these without the reader.
import type { MessageOf } from "../reading/problems.ts";
import { SHARED_WORDS } from "../reading/words.ts";
import { FLOOD_WORDS } from "./flood/reading/words.ts";
import { LIGHTS_WORDS } from "./lights/reading/words.ts";

const ENGLISH = {
  ...SHARED_WORDS,
  ...FLOOD_WORDS,
  ...LIGHTS_WORDS,
};

export type Wording = typeof ENGLISH;
export type Message = MessageOf<Wording>;

export const sentenceIn = (wording: Wording, message: Message): string =>
  wording[message.code](message as never);

export function describe(message: Message): string {
  const { line, column } = message;
  const place = line ? `Line ${line}${column ? `, column ${column}` : ""}: ` : "";
  return place + sentenceIn(ENGLISH, message);
}
