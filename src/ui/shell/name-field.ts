import t from "#text/result";
import { rename } from "../../player/friends/friends.ts";
import type { Saves } from "../../player/storage/saves.ts";
import { MAX_NAME } from "../../reading/links/name.ts";
import { h } from "../dom.ts";

export const ownName = (saves: Saves): string => saves.get("player", "self")?.name ?? "";

/** The name that friends see. It is saved as it is typed. */
export function nameField(saves: Saves, onChange: () => void): HTMLInputElement {
  const field = h("input", {
    type: "text",
    "aria-label": t.yourName,
    autocomplete: "nickname",
    enterkeyhint: "done",
    dir: "auto",
  });
  field.value = ownName(saves);
  field.oninput = () => {
    const typed = [...field.value];
    if (typed.length > MAX_NAME) field.value = typed.slice(0, MAX_NAME).join("");
    rename(saves, field.value);
    onChange();
  };
  return field;
}
