// The oldest browsers that the site runs in, and a check of the built files against MDN's data.
import { createRequire } from "node:module";
import type { CompatData, CompatStatement, Identifier } from "@mdn/browser-compat-data";

export type Floor = Readonly<Record<"chrome" | "firefox" | "safari", number>>;

/** `site/html/boot.ts` tells older browsers so, and docs/hosting.md states it. */
const FLOOR: Floor = { chrome: 120, firefox: 128, safari: 17.4 };

/** Vite lowers syntax to these. It adds no missing feature, which is what the check is for. */
export const TARGETS = Object.entries(FLOOR).map(([browser, version]) => browser + version);

/** What the site asks for before it uses, or only looks better with. */
const OPTIONAL = /^(share|vibrate|text-wrap: \w+|forced-color-adjust.*|font-family: ui-monospace)$/;
/** Our own members that are named like a newer feature. */
const OURS = /^(move|serial|take|try|variants)$/;

const { api, css, javascript }: CompatData = createRequire(import.meta.url)(
  "@mdn/browser-compat-data",
);

/** The interfaces whose members are looked for. Those of the others are too often our own words. */
const COMMON =
  /^(Window|Document|Navigator|Node|Element|HTML\w*Element|ShadowRoot|AbortSignal|URL\w*|Blob)$/;

function isSupported({ support }: CompatStatement, floor: Floor): boolean {
  return Object.entries(floor).every(([browser, oldest]) =>
    [support[browser as keyof Floor] ?? []].flat().some(({ version_added, flags }) => {
      return !flags && Number.parseFloat(`${version_added}`.replace("≤", "")) <= oldest;
    }),
  );
}

const childrenOf = (parent: Identifier) =>
  Object.entries(parent).filter(([name]) => name !== "__compat") as [string, Identifier][];

/** Members by name. Built code has no types, so a name passes if any owner has it at the floor. */
function missingMembers(floor: Floor): Set<string> {
  const builtins = [...childrenOf(javascript.builtins!), ...childrenOf(javascript.builtins!.Intl!)];
  const owners = [...builtins, ...childrenOf(api).filter(([name]) => COMMON.test(name))];
  const members = owners
    .filter(([name]) => name !== "Temporal")
    .flatMap(([, owner]) => childrenOf(owner))
    .filter(
      ([, { __compat }]) => __compat?.status?.standard_track && !__compat.status.experimental,
    );
  const namesOf = (isThere: boolean) =>
    members
      .filter(([, { __compat }]) => __compat && isSupported(__compat, floor) === isThere)
      .map(([name]) => name.replace("_static", ""));
  const present = new Set(namesOf(true));
  return new Set(namesOf(false).filter((name) => !present.has(name)));
}

type Use = [name: string, feature: Identifier | undefined];

const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, ...groups]) => groups as [string, string]);

function usesInStyles(text: string): Use[] {
  const functions = new Map(
    [css.types!, css.types!.color!, css.types!.gradient!].flatMap(childrenOf),
  );
  const declarations = matches(text, /[{;]([a-z][a-z-]*):([^;{}]*)(?=[;}])/g);
  return [
    ...matches(text, /@([a-z-]+)/g).map(([name]): Use => [`@${name}`, css["at-rules"]![name]]),
    ...matches(text, /:([a-z][a-z-]*)(?=[^;{}]*\{)/g).map(
      ([name]): Use => [`:${name}`, css.selectors![name]],
    ),
    ...matches(text, /([a-z-]+)\(/g).map(([name]): Use => [`${name}()`, functions.get(name)]),
    ...declarations.flatMap(([name, value]): Use[] => {
      const property = css.properties![name];
      const hasAltText = name === "content" && /\/\s*"[^"]*"$/.test(value);
      const words = hasAltText ? ["alt_text"] : value.split(/[ ,]/);
      return [
        [name, property],
        ...words.map((word): Use => [`${name}: ${word}`, property?.[word]]),
      ];
    }),
  ];
}

/** Gives a function that lists what a built script or style sheet uses, and some browser lacks. */
export function missingAt(floor: Floor): (name: string, text: string) => string[] {
  const members = missingMembers(floor);
  const lacking = (uses: Use[]) =>
    uses
      .filter(([, feature]) => feature?.__compat && !isSupported(feature.__compat, floor))
      .map(([name]) => name);
  function inScript(text: string): string[] {
    const globals = matches(text, /(?<![.\w])([A-Z]\w{3,})[.(]/g).map(
      ([name]): Use => [name, api[name] ?? javascript.builtins![name]],
    );
    const used = matches(text, /\.(\w+)/g).map(([name]) => name);
    return [...lacking(globals), ...used.filter((name) => members.has(name))];
  }
  return (name, text) => [
    ...new Set(name.endsWith(".css") ? lacking(usesInStyles(text)) : inScript(text)),
  ];
}

export function checkFloor(files: ReadonlyMap<string, string | Uint8Array>): void {
  const missingIn = missingAt(FLOOR);
  const faults = [...files]
    .filter(([name]) => /^assets.+\.(js|css)$|^embed/.test(name))
    .flatMap(([name, text]) =>
      missingIn(name, `${text}`)
        .filter((feature) => !OPTIONAL.test(feature) && !OURS.test(feature))
        .map((feature) => `  ${feature}, in ${name}`),
    );
  if (faults.length === 0) return;
  const advice = "Do without, or change FLOOR, OPTIONAL or OURS in scripts/browser-floor.ts.";
  throw new Error([`Missing from one of ${TARGETS.join(", ")}:`, ...faults, advice].join("\n"));
}
