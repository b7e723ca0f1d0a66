// Every page can meet a stored pack, and needs no more of its code than this.
import { unsealed } from "./bits.ts";
import { tidyName } from "./name.ts";

/** In code points. */
export const LONGEST_TITLE = 40;

/** What a code begins with, for a pack of any puzzle. */
export function headOf(code: string) {
  return unsealed(code.split(".")[1] ?? "", (bits) => ({
    game: bits.text(),
    title: tidyName(bits.text(), LONGEST_TITLE),
    boards: bits.count(),
  }));
}
