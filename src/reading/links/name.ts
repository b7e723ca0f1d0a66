/** In code points. */
export const MAX_NAME = 20;

/** A name as it is kept and sent: on one line, with no control of direction, and not too long. */
export function tidyName(typed: string, most = MAX_NAME): string {
  const plain = typed.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim();
  return [...plain].slice(0, most).join("").trim();
}
