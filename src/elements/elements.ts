import t from "#text/play";
import { dayAt } from "../core/days.ts";
import type { GameId } from "../games/board.ts";
import { classicMatch, dailyMatch, dayToPlay } from "../player/match.ts";
import { openLink } from "../player/open-link.ts";
import { createSaves } from "../player/saves.ts";
import { createStore } from "../player/store.ts";
import { h } from "../ui/dom.ts";
import { createGame } from "../ui/play/game.ts";
import { scoreOf } from "../ui/play/scoreboard.ts";
import { showNotice } from "../ui/shell/notice.ts";
import { explain } from "../ui/shell/refusal.ts";
import { createSolver } from "../worker/client.ts";
// Inlined, since a page may not start a worker from another origin.
import SolverWorker from "../worker/worker.ts?worker&inline";
import css from "./elements.css?inline";
import type { GameEnd } from "./events.ts";

const solver = createSolver(() => new SolverWorker());

/** Nothing is inherited from the host page, not even the size of a rem. */
function styleSheet(): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  const inPixels = css.replace(/([\d.]+)rem\b/g, (_, size) => `${size * 16}px`);
  sheet.replaceSync(`.frame{all:initial;display:block}${inPixels}`);
  return sheet;
}

function define(tag: string, game: GameId, sheet: CSSStyleSheet): void {
  class GameElement extends HTMLElement {
    static observedAttributes = ["board", "daily"];
    readonly #root = this.attachShadow({ mode: "open" });
    #life: AbortController | undefined;

    connectedCallback(): void {
      this.#life?.abort();
      this.#life = new AbortController();
      const frame = h("div", { class: "frame", lang: t.language });
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.replaceChildren(frame);
      this.#open(frame, this.#life.signal);
    }

    disconnectedCallback(): void {
      this.#life?.abort();
      this.#life = undefined;
    }

    attributeChangedCallback(): void {
      if (this.#life) this.connectedCallback();
    }

    #open(frame: HTMLElement, signal: AbortSignal): void {
      const place = [...(this.getRootNode() as ParentNode).querySelectorAll(tag)].indexOf(this);
      // Each element has saves of its own, so that two with the same board do not interfere.
      const store = createStore(
        () => localStorage,
        (trouble) => showNotice(frame, t.trouble[trouble]),
        `fewest-embed:${location.pathname}:${this.id || `${tag}-${place}`}:`,
      );
      const services = { saves: createSaves(store), solver, now: () => Date.now() };
      const [board, day] = [this.getAttribute("board"), this.getAttribute("daily")];
      const link = openLink(
        game,
        board !== null ? `#board=${board}` : day ? `#date=${day}` : "",
        Date.now(),
      );
      if (!link.ok) return void showNotice(frame, explain(link.error));
      const isClassic = game === "flood" && day === null;
      const today = () => dailyMatch(game, dayToPlay(services.saves, game, dayAt(Date.now())));
      const { element } = createGame({
        match: link.value ?? (isClassic ? classicMatch : today()),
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
      frame.prepend(element);
    }
  }

  if (!customElements.get(tag)) customElements.define(tag, GameElement);
}

// A server-side renderer may import this too.
if (typeof customElements !== "undefined") {
  const sheet = styleSheet();
  define("fewest-flood-it", "flood", sheet);
  define("fewest-lights-out", "lights", sheet);
}
