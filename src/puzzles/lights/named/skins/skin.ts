// A skin draws a board as the thing on the player's screen. It is pure, so the build can use it too.
import type { Color } from "../../../../pictures/pixels.ts";
import type { LightsBoard } from "../../rules.ts";
import type { SkinWords } from "../../words/en/skins.ts";
import type { LinkKind } from "../links.ts";

type Attributes = Readonly<Record<string, string | number>>;

/** An SVG element. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly content: readonly Shape[] | string;
}

/** `x` and `y` are its middle. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  /** The numbers that the steps refer to. */
  readonly labels: readonly Shape[];
  /** By cell. */
  readonly pieces: readonly Box[];
  /** By control, unless tapping a piece is all there is to it. */
  readonly controls?: readonly Box[];
  /** By cell and state: where to tap for that state. Without them, a tap gives the next state. */
  readonly places?: readonly (readonly Box[])[];
  /** By cell: where to tap for one step forward, and for one back. */
  readonly ways?: readonly (readonly [Box, Box])[];
}

export interface Skin {
  readonly words: SkinWords;
  readonly backdrop: string;
  draw(board: LightsBoard): Drawing;
  /** "plate 3". By default, its row and column. */
  name?(board: LightsBoard, cell: number): string;
  /** For a puzzle whose wiring the player teaches. */
  readonly links?: LinkKind;
  /** A try cannot be taken back in the game, so the position is entered after the links. */
  readonly teachesFirst?: boolean;
  /** For a flat grid, which a screenshot can give: by its brightness, or by each state's color. */
  readonly screenshot?: "brightness" | readonly Color[];
}

const shape = (tag: string, attributes: Attributes, content: Shape["content"] = []): Shape => ({
  tag,
  attributes,
  content,
});

const rounded = (value: number): number => Math.round(value * 10) / 10;

export const box = (x: number, y: number, width: number, height = width): Box => ({
  x,
  y,
  width,
  height,
});

export const group = (attributes: Attributes, ...shapes: Shape[]): Shape =>
  shape("g", attributes, shapes);

export const at = (x: number, y: number, ...shapes: Shape[]): Shape =>
  group({ transform: `translate(${rounded(x)} ${rounded(y)})` }, ...shapes);

export const turned = (degrees: number, ...shapes: Shape[]): Shape =>
  group({ transform: `rotate(${rounded(degrees)})` }, ...shapes);

// These are centered on the origin.
export const disc = (r: number, fill: string, more?: Attributes): Shape =>
  shape("circle", { r, fill, ...more });

export const slab = (
  width: number,
  height: number,
  rx: number,
  fill: string,
  more?: Attributes,
): Shape => shape("rect", { x: -width / 2, y: -height / 2, width, height, rx, fill, ...more });

export const path = (d: string, fill: string, more?: Attributes): Shape =>
  shape("path", { d, fill, ...more });

export const outline = (stroke: string, width: number): Attributes => ({
  stroke,
  "stroke-width": width,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
});

export const line = (d: string, stroke: string, width: number): Shape =>
  path(d, "none", outline(stroke, width));

export const text = (words: string | number, size: number, fill = "#ffffffb8"): Shape =>
  shape(
    "text",
    {
      y: rounded(size * 0.35),
      fill,
      "font-size": size,
      "font-weight": 700,
      "text-anchor": "middle",
    },
    `${words}`,
  );

/** Light around something. Rings need no gradient, whose ID would clash among a page's pictures. */
export const glow = (r: number, color: string): Shape =>
  group(
    { "fill-opacity": 0.11 },
    ...[1, 0.86, 0.72].map((share) => disc(rounded(r * share), color)),
  );

/** The point at that angle, clockwise from the top. */
export function polar(radius: number, degrees: number): [x: number, y: number] {
  const angle = (degrees * Math.PI) / 180;
  return [rounded(radius * Math.sin(angle)), rounded(-radius * Math.cos(angle))];
}

export function markupOf({ tag, attributes, content }: Shape): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  const inside = typeof content === "string" ? content : content.map(markupOf).join("");
  return `<${tag}${pairs.join("")}>${inside}</${tag}>`;
}
