import t from "#text/play";
import { daily } from "../player/modes/daily.ts";
import type { Mode } from "../player/play/match.ts";
import { openLink } from "../player/play/open-link.ts";
import { browserSaves } from "../player/storage/browser-saves.ts";
import { gamePath } from "../puzzles/names.ts";
import { h } from "../ui/dom.ts";
import type { Face } from "../ui/face.ts";
import { ALL_FACES, modeFaceOf } from "../ui/faces.ts";
import { isDarkForced } from "../ui/forced-dark.ts";
import { createGame } from "../ui/play/game.ts";
import { scoreOf } from "../ui/play/scoreboard.ts";
import { guardDoubleTaps } from "../ui/play/taps.ts";
import { showNotice } from "../ui/shell/notice.ts";
import { explain } from "../ui/shell/refusal.ts";
import { createSolver } from "../worker/client.ts";
// Inlined, since a page may not start a worker from another origin.
import SolverWorker from "../worker/worker.ts?worker&inline";
import last from "./elements.css?inline";
import type { GameEnd } from "./events.ts";
import first from "./first.css?inline";
import { storagePrefix } from "./storage-prefix.ts";

const PUZZLE_STYLES = import.meta.glob<string>(
  ["../puzzles/*/*/*.css", "!**/editor/*", "!**/named/*", "!**/site/*"],
  { eager: true, query: "?inline", import: "default" },
);

const solver = createSolver(() => new SolverWorker());

/** Nothing is inherited from the host page, not even the size of a rem. */
function styleSheet(): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  const css = [first, ...Object.values(PUZZLE_STYLES), last].join("");
  const inPixels = css.replace(/([\d.]+)rem\b/g, (_, size) => `${size * 16}px`);
  sheet.replaceSync(`.frame{all:initial;display:block}${inPixels}`);
  return sheet;
}

function fragmentOf(element: Element): string {
  const [board, day] = [element.getAttribute("board"), element.getAttribute("daily")];
  return board !== null ? `#board=${board}` : day ? `#date=${day}` : "";
}

/** An element is named for its puzzle's page, and opens as that does unless an attribute says. */
function define(face: Face, sheet: CSSStyleSheet): void {
  const tag = `fewest-${gamePath(face.puzzle.id).replace("/", "")}`;
  const usual = face.modes?.[0]?.mode ?? daily;
  const modeOf = (element: Element): Mode => (element.hasAttribute("daily") ? daily : usual);
  const playedBy = (element: Element) => fragmentOf(element) || modeOf(element).id;

  class GameElement extends HTMLElement {
    static observedAttributes = ["board", "daily"];
    readonly #root = this.attachShadow({ mode: "open" });
    #life: AbortController | undefined;

    connectedCallback(): void {
      this.#life?.abort();
      this.#life = new AbortController();
      const frame = h("div", { class: "frame", lang: t.language });
      frame.classList.toggle("forced-dark", isDarkForced());
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.replaceChildren(frame);
      guardDoubleTaps(this.#root, this.#life.signal);
      this.#open(frame, this.#life.signal);
    }

    disconnectedCallback(): void {
      this.#life?.abort();
      this.#life = undefined;
    }

    attributeChangedCallback(): void {
      if (this.#life) this.connectedCallback();
    }

    async #open(frame: HTMLElement, signal: AbortSignal): Promise<void> {
      const saves = browserSaves(
        (trouble) => showNotice(frame, t.trouble[trouble]),
        storagePrefix(this, playedBy, signal),
        signal,
      );
      const services = { saves, solver, now: () => Date.now() };
      const link = await openLink(face.puzzle, fragmentOf(this), services);
      if (!link.ok) return void showNotice(frame, explain(link.error));
      const match = link.value ?? (await modeOf(this).current!(face.puzzle, services));
      await face.prepare?.(match.start);
      const { element } = createGame({
        match,
        face,
        modeFace: modeFaceOf(match),
        services,
        signal,
        onEnd: (snapshot) => {
          const { status, run, par = null } = snapshot;
          if (status === "playing") return;
          const detail: GameEnd = {
            status,
            moves: run.moves.length,
            score: scoreOf(snapshot),
            par,
          };
          this.dispatchEvent(
            new CustomEvent("fewest-end", { detail, bubbles: true, composed: true }),
          );
        },
      });
      frame.append(element);
    }
  }

  if (!customElements.get(tag)) customElements.define(tag, GameElement);
}

// A server-side renderer may import this too.
if (typeof customElements !== "undefined") {
  const sheet = styleSheet();
  for (const face of ALL_FACES) define(face, sheet);
}
