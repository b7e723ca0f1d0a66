// On iOS a link opens in the browser, never in the installed app. There it can be pasted instead.

import t from "#text/link-form";
import { gamePath, PATHS } from "../puzzles/names.ts";
import { fill, h } from "./dom.ts";
import "./link-form.css";
import { siteUrl } from "./routes.ts";

const GAMES = Object.keys(PATHS).map(gamePath).join("|");
const PAGE = `(?:${GAMES})(?:daily/|levels/|learn/|solver/)?|solvers/[\\w-]+/`;
const LINK = new RegExp(`/(${PAGE})(?:\\?[^#\\s]*)?(#\\S+)`, "g");

/** The page and fragment of the last link in a message. Its host is dropped, so it opens here. */
const routeIn = (message: string) => [...message.matchAll(LINK)].at(-1)?.slice(1).join("");

export function linkForm(): HTMLElement {
  const field = h("input", {
    type: "text",
    id: "friend-link",
    placeholder: t.paste,
    inputmode: "url",
    enterkeyhint: "go",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const problem = h("div");
  const label = h("label", { for: field.id }, t.title);
  const form = h("form", "link-form", label, field, h("button", "button", t.open), problem);
  field.oninput = () => fill(problem);
  form.onsubmit = (event) => {
    event.preventDefault();
    const route = routeIn(field.value);
    if (route) return location.assign(siteUrl(route));
    fill(problem, h("p", { role: "alert" }, t.noLink));
    problem.scrollIntoView({ block: "nearest" });
  };
  return form;
}
