import result from "#text/result";
import t from "#text/settings";
import {
  changeSettings,
  type Saves,
  type Settings,
  settingsOf,
} from "../../player/storage/saves.ts";
import { button, icon } from "../dom.ts";
import { feel } from "../feel/feel.ts";
import { SHEET } from "../icons.ts";
import { showCover } from "./boss.ts";
import { openDialog } from "./dialog.ts";
import { checkbox, field, select } from "./forms.ts";
import { nameField } from "./name-field.ts";

const SWITCHES = ["sound", "vibration", "letters", "pageKeys", "bossKey"] as const;

/** A desktop browser has the function too, and nothing to shake. */
const canVibrate = () => "vibrate" in navigator && navigator.maxTouchPoints > 0;

export function openSettings(saves: Saves, onChange: () => void): void {
  const settings = settingsOf(saves);
  function change(part: Partial<Settings>): void {
    changeSettings(saves, part);
    onChange();
    if (part.sound || part.vibration) feel(saves, "win");
  }
  const theme = select(Object.entries(t.themes), settings.theme);
  theme.onchange = () => change({ theme: theme.value as Settings["theme"] });
  const switches = SWITCHES.filter((key) => key !== "vibration" || canVibrate()).map((key) => {
    const box = checkbox(!!settings[key], (isOn) => change({ [key]: isOn }));
    return field(t.switches[key].name, box, t.switches[key].detail);
  });
  const name = field(result.yourName, nameField(saves, onChange), t.nameDetail);
  function hide(): void {
    dialog.element.close();
    showCover();
  }
  const cover = button("button", hide, icon(SHEET), t.cover);
  const dialog = openDialog(
    document.body,
    t.title,
    name,
    field(t.theme, theme),
    ...switches,
    cover,
  );
}
