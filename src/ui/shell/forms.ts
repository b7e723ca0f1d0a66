import { type Child, fill, h, set } from "../dom.ts";
import "./forms.css";

export function field(label: string, control: HTMLElement, detail?: Child): HTMLElement {
  return h("label", "choices", h("span", {}, label, detail && h("small", {}, detail)), control);
}

type Options = readonly (readonly [value: string | number, label: string])[];

export function setOptions(
  menu: HTMLSelectElement,
  options: Options,
  chosen: string | number,
): void {
  fill(menu, ...options.map(([value, label]) => h("option", { value }, label)));
  menu.value = `${chosen}`;
}

export function select(options: Options, chosen: string | number): HTMLSelectElement {
  const menu = h("select");
  setOptions(menu, options, chosen);
  return menu;
}

/** Of a row of buttons, marks the one at `chosen` as pressed. */
export function markPressed(buttons: Iterable<Element>, chosen: number | undefined): void {
  for (const [at, button] of [...buttons].entries()) set(button, { "aria-pressed": at === chosen });
}

export function checkbox(isOn: boolean, onChange: (isOn: boolean) => void): HTMLInputElement {
  const box = h("input", { type: "checkbox" });
  box.checked = isOn;
  box.onchange = () => onChange(box.checked);
  return box;
}

/** A button that asks for a file. */
export function fileButton(label: string, onFile: (file: File) => void): HTMLElement[] {
  const input = h("input", { type: "file", hidden: "" });
  const opener = h("button", { type: "button", class: "button" }, label);
  opener.onclick = () => input.click();
  input.onchange = () => {
    const [file] = input.files ?? [];
    if (file) onFile(file);
    input.value = "";
  };
  return [opener, input];
}
