import t from "#text/solver";
import { fill, h, iconButton, set, setEnabled } from "../../dom.ts";
import { PLUS } from "../../icons.ts";

const MINUS = "M5 12h14";

interface Range {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

export interface Counter {
  readonly element: HTMLElement;
  show(value: number, limits?: Partial<Range>): void;
  /** Leaves the number for the player to give. */
  empty(): void;
  /** Whether it holds a number within its range. If not, it says so and takes the focus. */
  check(): boolean;
}

/** A number to type, or to change with a thumb. One past its range is refused, and says why. */
export function createCounter(
  label: string,
  range: Range,
  onChange: (value: number) => void,
): Counter {
  const { step = 1 } = range;
  const input = h("input", { type: "number", ...range, required: "", "aria-label": label });
  const alert = h("div");
  let value = range.min;
  const fewer = iconButton("button", () => onChange(value - step), MINUS, t.fewer(label));
  const more = iconButton("button", () => onChange(value + step), PLUS, t.more(label));
  function isValid(): boolean {
    const words = t.outOfRange(label, Number(input.min), Number(input.max), step > 1);
    fill(alert, !input.validity.valid && h("p", { role: "alert" }, words));
    return input.validity.valid;
  }
  input.onchange = () => isValid() && onChange(input.valueAsNumber);
  const name = h("span", { "aria-hidden": true }, label);
  return {
    element: h("div", "counter", name, h("div", "digits", fewer, input, more), alert),
    empty: () => (input.value = ""),
    check() {
      if (!input.validity.valid) input.focus();
      return isValid();
    },
    show(next, limits) {
      const { min, max } = { ...range, ...limits };
      value = next;
      set(input, { min, max });
      input.valueAsNumber = value;
      fill(alert);
      setEnabled(fewer, value > min);
      setEnabled(more, value < max);
    },
  };
}
