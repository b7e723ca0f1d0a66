import type { View } from "../boards/view.ts";

type Commands = Record<string, (() => unknown) | undefined>;

/**
 * Digits go by the physical key, since AZERTY needs Shift for them. Letters go by their label,
 * unless an input mode such as Korean has replaced it.
 */
function keyName({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const [, kind, physical = ""] = /^(Digit|Numpad|Key)(\w)$/.exec(code) ?? [];
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // With Num Lock off the numpad's keys are arrows and Delete.
  if (!kind || (kind === "Numpad" && key.length > 1)) return key;
  return kind === "Key" && /^[ -~]$/.test(key) ? key : physical.toLowerCase();
}

/** Most of it shows, or, if it is taller than the window, it fills most of that. */
function isInView(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) / 2;
}

interface KeyOptions {
  /** Holds the board and its controls. */
  readonly root: HTMLElement;
  readonly view: Pick<View, "board" | "controls" | "commandFor" | "focus">;
  /** By key name. They come before the view's own. */
  readonly commands?: Commands;
  /** Whether keys also act while the focus is outside `root`. */
  readonly isPageWide?: (() => boolean) | undefined;
  readonly signal: AbortSignal;
}

export function listenForKeys({ root, view, commands, isPageWide, signal }: KeyOptions): void {
  /** The view's own buttons make moves, and take Space and Enter as the view says. */
  const isControl = (element: Element | null | false) =>
    element && !view.board.contains(element) && !view.controls?.contains(element);

  function onKey(event: KeyboardEvent): void {
    const origin = event.composedPath()[0];
    const from = (selector: string) => origin instanceof Element && origin.closest(selector);
    const isInside = event.composedPath().includes(root);
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (from("input, textarea, select, [contenteditable]") || !isInView(view.board)) return;
    if (!isInside && (!isPageWide?.() || document.querySelector("dialog[open]"))) return;

    const key = keyName(event);
    const isActivation = key === " " || key === "Enter";
    const isOnControl = isControl(from("a, summary, button"));
    if (isActivation && isOnControl) {
      if (event.repeat && isInside) event.preventDefault();
      return;
    }
    const command = commands?.[key] ?? view.commandFor(key, event.repeat);
    // Space would click the focused button again as it comes up, in Firefox.
    if (command) event.preventDefault();
    if (!command || event.type === "keyup") return;
    // A held arrow runs along the board. Any other key acts once.
    if (event.repeat && !key.startsWith("Arrow")) return;
    // The player is at the game, so the next Space or Enter is for it too, and Tab goes on from it.
    if (isOnControl || !isInside) view.focus();
    command();
  }

  for (const type of ["keydown", "keyup"] as const) {
    document.addEventListener(type, onKey, { signal });
  }

  // After a mouse click on a control, Space and Enter must play and not click it again.
  root.addEventListener(
    "click",
    ({ detail, target }) => {
      if (detail > 0 && isControl((target as Element).closest("button"))) view.focus();
    },
    { signal, capture: true },
  );
}
