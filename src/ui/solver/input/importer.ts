import t from "#text/solver";
import { MAX_TEXT } from "../../../core/board-text.ts";
import { kindOf } from "../../../pictures/files/file.ts";
import { h, icon, iconButton, set } from "../../dom.ts";
import { fileButton } from "../../shell/forms.ts";

const PICTURE = "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9.5h.01";
const CAMERA = "M3 8h4l2-3h6l2 3h4v11H3zM8.5 13a3.5 3.5 0 0 0 7 0 3.5 3.5 0 0 0-7 0";

interface Handlers {
  onText(text: string): void;
  /** The start of a file that is no picture. */
  onFile(bytes: Uint8Array): void;
  onPicture(file: File): void;
}

/** The ways in: a box for text, and a file that is chosen, dropped or pasted anywhere on the page. */
export function createImporter({ onText, onFile, onPicture }: Handlers) {
  const box = h("textarea", {
    "aria-label": t.paste,
    placeholder: t.pasteHere,
    rows: 1,
    spellcheck: false,
    autocapitalize: "off",
    wrap: "off",
  });
  box.oninput = () => onText(box.value);

  async function open(file: File): Promise<void> {
    // One byte past the limit is enough for the reader to refuse a huge file at once.
    const head = await file
      .slice(0, MAX_TEXT + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    const bytes = new Uint8Array(head);
    if (kindOf(bytes) || file.type.startsWith("image/")) onPicture(file);
    else onFile(bytes);
  }

  function take(event: Event, data: DataTransfer | null): void {
    if (document.querySelector("dialog[open]")) return;
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    const isInField = (event.target as Element).matches?.("textarea, input");
    // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
    if (file && !/[\t\n]/.test(text ?? "")) open(file);
    else if (text && !isInField) onText(text);
    else return;
    event.preventDefault();
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));

  const [opener, input] = fileButton(t.open, open);
  opener!.classList.add("primary");
  opener!.prepend(icon(PICTURE));
  // Asked so, a phone's file input opens the camera, which needs no permission.
  function takePhoto(): void {
    set(input!, { accept: "image/*", capture: "environment" });
    input!.click();
  }
  const anyFile = () => set(input!, { accept: undefined, capture: undefined });
  opener!.addEventListener("click", anyFile, { capture: true });
  const camera = iconButton("button camera", takePhoto, CAMERA, t.camera);

  function show(text: string): void {
    if (box.value !== text) box.value = text;
  }

  return { element: h("div", "sources", opener, input, camera, box), show };
}
