import { expect, test } from "vitest";
import { fakeDevice, MODES, playAll, realSolver } from "../../../test/fake-storage.ts";
import { PUZZLES } from "../../puzzles/puzzles.ts";
import { writePack } from "../../reading/links/pack.ts";
import { unfinishedGames } from "../play/unfinished.ts";
import { exportBackup, importBackup } from "../storage/backup.ts";
import { draftOf, keepDraft, replaceDraft, shelveDraft } from "./draft.ts";
import { withPackName } from "./pack-ids.ts";
import { forgetPack, keptPacks, openPack, provePars } from "./packs.ts";
import { progressOn } from "./progress.ts";

const { lights } = PUZZLES;
const codeOf = (...texts) =>
  writePack(lights, { title: "Two", boards: texts.map((text) => lights.fromText(text).value) });
const open = (device, name) => openPack(lights, name, { ...device.services, solver: realSolver });
const TWO = codeOf("110/101/011", "010/111/010;states=3");

test.each([
  ["1000/0000/0000/0000", "unsolvable"],
  ["10/;states=3;switches=1.2", "unsolvable"],
  ["000/000", "solved"],
  [`${"1".repeat(31)}/`, "too-big"],
])("a pack with %s is refused as %s, and is not kept", async (text, fault) => {
  const device = fakeDevice();
  expect((await open(device, codeOf("11/", text))).error).toEqual({ fault, number: 2 });
  expect(device.items).toEqual({});
});

test("a pack brings no pars: the receiver proves them, and only then gives stars", async () => {
  const device = fakeDevice();
  const levels = (await open(device, TWO)).value;
  playAll(device.open(levels[0]), [0, 8]);
  expect(progressOn(device.saves, levels[0]).stars).toBe(1);
  await provePars(levels, { solver: realSolver }, new AbortController().signal, () => {});
  expect(levels.map(({ par }) => par)).toEqual([2, 2]);
  expect(progressOn(device.saves, levels[0]).stars).toBe(3);
});

test("a pack and its games travel in a backup, and an unfinished one leads back to it", async () => {
  const [phone, laptop] = [fakeDevice(), fakeDevice()];
  playAll(phone.open((await open(phone, TWO)).value[1]), [4]);
  importBackup(laptop.saves, exportBackup(phone.saves));
  expect(keptPacks(laptop.saves, lights)).toHaveLength(1);
  const [{ match }] = unfinishedGames(laptop.saves, MODES);
  expect(withPackName(laptop.saves, match).pack).toMatchObject({ title: "Two", code: TWO });
  const reopened = (await open(laptop, match.pack.id)).value[match.number - 1];
  expect(laptop.open(reopened).snapshot().run.moves).toEqual([4]);

  forgetPack(laptop.saves, lights, match.pack);
  expect((await open(laptop, match.pack.id)).error).toBe("forgotten");
  expect(laptop.open((await open(laptop, TWO)).value[1]).snapshot().run.moves).toEqual([4]);
});

const draft = (title, ...texts) => ({
  title,
  boards: texts.map((text) => lights.fromText(text).value),
});
const titles = ({ saves }) => [
  draftOf(saves, lights).title,
  ...keptPacks(saves, lights).map(([{ pack }]) => pack.title),
];

test("a draft that gives way to a new one joins the player's packs", () => {
  const device = fakeDevice();
  for (const next of [draft("First", "11/"), draft("Empty"), draft("Third")]) {
    replaceDraft(device.services, lights, next);
  }
  expect(titles(device)).toEqual(["Third", "First"]);
});

test.each([
  [draft("x"), ["Theirs"]],
  [draft("Mine", "111/"), ["Mine", "Theirs"]],
  [draft("Theirs", "11/"), ["Theirs"]],
])("a backup's draft is kept, whatever is in the maker (%#)", (own, expected) => {
  const [phone, laptop] = [fakeDevice(), fakeDevice()];
  keepDraft(phone.services, lights, draft("Theirs", "11/"));
  keepDraft(laptop.services, lights, own);
  importBackup(laptop.saves, exportBackup(phone.saves));
  expect(titles(laptop)).toEqual(expected);
});

test("trials of a draft add no packs, and one with a game under way still opens", async () => {
  const device = fakeDevice();
  async function tryOut(title) {
    const pack = draft(title, "110/101/011");
    keepDraft(device.services, lights, pack);
    return (await open(device, writePack(lights, pack))).value[0];
  }
  const played = await tryOut("A");
  playAll(device.open(played), [4]);
  for (const title of ["B", "C", "D"]) await tryOut(title);
  expect(titles(device)).toEqual(["D"]);
  expect(device.saves.ids("pack")).toHaveLength(3);
  expect((await open(device, played.pack.id)).ok).toBe(true);
  shelveDraft(device.services, lights);
  await tryOut("D");
  expect(titles(device)).toEqual(["D", "D"]);
});
