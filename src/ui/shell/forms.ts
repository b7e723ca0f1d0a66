import { type Child, h } from "../dom.ts";
import "./forms.css";

export function field(label: string, control: HTMLElement, detail?: Child): HTMLElement {
  return h("label", "choices", h("span", {}, label, detail && h("small", {}, detail)), control);
}

export function select(
  options: readonly (readonly [value: string | number, label: string])[],
  chosen: string | number,
): HTMLSelectElement {
  const element = h(
    "select",
    {},
    ...options.map(([value, label]) => h("option", { value }, label)),
  );
  element.value = `${chosen}`;
  return element;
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
