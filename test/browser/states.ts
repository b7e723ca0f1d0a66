import { writeShare } from "../../src/reading/links/share.ts";
import { screenshot } from "../draw.ts";
import { toPng } from "../encode.ts";
import { button, choosePicture, makeMoves, press, ROUTES, typeColors, win } from "./fixtures.ts";

const FRIENDS = writeShare(
  "#board=110/101/011",
  ["민지", "W".repeat(20)].map((name, player) => {
    return { player, name, renames: 0, route: [0, 8], hints: 12 * player, restarts: player };
  }),
);

const DUEL = "#board=1030/2121/0213/2320;colors=4";

const seen = (page, selector) => page.locator(selector).first().waitFor();

/** A map with stars on it, a level, the maker and a pack, under a game's path. */
export const levelsTour = (path) => async (page, inspect) => {
  async function stop(name, selector) {
    await seen(page, selector);
    await inspect(`${path}: ${name}`);
  }
  await page.goto(`${path}levels/#level=1`);
  await stop("level", "[data-cell]");
  await win(page);
  await page.locator(".caption .place").click();
  await stop("map", ".stop .board");
  await page.locator('[href="#packs"]').click();
  await page.locator(".offers button").first().press("Enter");
  await page.locator(".entry input").first().fill("W".repeat(40));
  await stop("maker", ".rows .board");
  await page.locator(".sending a").click();
  await stop("pack", ".stop .board");
};

/** The list of named solvers, a lock's steps and links, and a board with a slip in it. */
export async function namedTour(page, inspect) {
  async function stop(name, selector) {
    await seen(page, selector);
    await inspect(name);
  }
  await page.goto("solvers/");
  await stop("the list", ".picture");
  await page.goto(
    "solvers/gothic-lock/#board=1536/;states=7;goal=3;stops;two-way;switches=1,2,3,4",
  );
  await stop("steps", ".runs li");
  await button(page, "Links").click();
  await stop("links", "[data-look=pill]");
  await page.goto("ko/solvers/wow-mezzonic/#board=10000/00000/00000/00000/00000");
  await stop("slips", ".slips li");
}

/** Walks through every other kind of screen, and stops on each for `inspect`. */
export async function tour(page, inspect) {
  async function stop(name, selector) {
    await seen(page, selector);
    await inspect(name);
  }
  async function visit(path, selector) {
    await page.goto(path);
    await stop(path, selector);
  }

  await visit("flood-it/", ".tile");
  await typeColors(page, [1, 0, 1, 0, 1, 0, 1, 0, 1]);
  await press(page, "Enter");
  await stop("mistake", ".unsolved");
  await press(page, "Enter");
  await stop("deadlock", ".result");
  await button(page, "Review").click();
  await stop("review", ".steps");
  await button(page, "Try again from here").click();
  await stop("retry", ".retry");
  await button(page, "Close").click();
  await button(page, "Try again").click();
  await typeColors(page, ROUTES[0]);
  await press(page, "Enter");
  await stop("won", ".result");
  await button(page, "Settings").click();
  await page.getByRole("dialog").getByText("Hide behind a spreadsheet").click();
  await stop("cover", ".cover td");
  // The cover would outlast a reload.
  await page.locator(".cover button").click();
  await page.locator(".cover").waitFor({ state: "detached" });

  await page.goto("flood-it/#board=01234/56789/01234/56789");
  await page.reload();
  await press(page, "2", "h", "h", "h");
  await stop("ten colors and a hint", "[data-hinted]");
  await page.locator(".caption button").click();
  await stop("choosing a board", ".presets");

  await visit("lights-out/", ".tile");
  await makeMoves(page, [0, 0]);
  await win(page);
  await button(page, "Review").click();
  await stop("sets", ".pair");
  await page.goto(`lights-out/${FRIENDS}`);
  // Only the fragment changes, so the game that was won stays for a moment.
  await seen(page, "[data-status=playing]");
  await stop("a friend's link", ".standings");
  await win(page);
  await stop("standings", ".own");
  await page.getByRole("button", { name: /Replay beside yours: 민지/ }).click();
  await stop("replay", ".scrubber");
  await visit("record/", ".calendar");
  await button(page, "Settings").click();
  await stop("settings", ".dialog");
  await visit("./", "#unfinished .board");
  await visit("flood-it/learn/", ".board");
  await visit("flood-it/solver/", ".route");
  await choosePicture(page, toPng(screenshot("flood", "tour").pixels));
  await stop("a picture", ".check .guess");
  await button(page, "Mark corners").click();
  await stop("corners", ".net");
  await visit("lights-out/solver/#board=0120/;states=3;goal=0110;switches=1.2,2.3,3.4,4", ".route");
  await page.goto("record/");
  await visit("lights-out/solver/#board=1000/0000/0000/0000", ".pads + .stack .button");
  await page.goto("quilt/#board=_010_1/012101/_01010;tiles=triangles;goal=2");
  await press(page, "h", "h", "h");
  await stop("a quilt and a hint", "[data-hinted]");
  await visit(`duel/${DUEL}`, "[data-pick]");
  await visit(`duel/solver/${DUEL}`, "[data-answer]");
  await visit("solvers/overflowing-palette/", ".route");
  await visit("ko/lights-out/#board=1/", ".tile");
  await visit("flood-it/#board=01/0", "[role=alert]");
  await visit("404.html", ".lost");
}
