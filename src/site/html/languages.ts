import enPages from "../../ui/text/en/pages.ts";
import enPlay from "../../ui/text/en/play.ts";
import koPages from "../../ui/text/ko/pages.ts";
import koPlay from "../../ui/text/ko/play.ts";

export type Language = typeof enPages & {
  readonly play: typeof enPlay;
  /** Where its pages and scripts go within the site. */
  readonly folder: string;
};

export const LANGUAGES: readonly Language[] = [
  { ...enPages, play: enPlay, folder: "" },
  { ...koPages, play: koPlay, folder: "ko/" },
];
