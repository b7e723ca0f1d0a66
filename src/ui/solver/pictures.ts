// The page's side of reading a picture.
import t from "#text/solver";
import { hash } from "../../core/random.ts";
import { MAX_PICTURE } from "../../pictures/file.ts";
import { boxAround, cornersOf, type Frame } from "../../pictures/frame.ts";
import type { Desk, Draft } from "../../player/desk.ts";
import type { PictureReply, PictureRequest } from "../../worker/picture.ts";
import { button } from "../dom.ts";
import { askCorners } from "./corners.ts";
import type { Kit } from "./kit.ts";

export interface Pictures {
  read(file: Blob): void;
  markCorners(): void;
  /** Drops a reading under way, since something else has taken the page. */
  cancel(): void;
}

interface Handlers {
  onStart(): void;
  onRead(draft: Draft): void;
  onRefused(cause: string, ...ways: HTMLElement[]): void;
}

const MIDDLE = { left: 0.15, top: 0.3, right: 0.85, bottom: 0.7 };

async function bitmapOf(url: string): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return createImageBitmap(image);
}

export function createPictures(
  kit: Kit,
  desk: Desk,
  { onStart, onRead, onRefused }: Handlers,
): Pictures {
  let worker: Worker | undefined;
  /** Sharper than the desk's copy, but gone after a reload. */
  let original: Blob | undefined;
  const cancel = () => worker?.terminate();

  function send(source: PictureRequest["source"], frame?: Frame): void {
    const { board } = desk.draft();
    cancel();
    onStart();
    worker = new Worker(new URL("../../worker/picture.ts", import.meta.url), { type: "module" });
    worker.onerror = () => onRefused(t.readerFailed);
    worker.onmessage = ({ data: reply }: MessageEvent<PictureReply>) => {
      cancel();
      if (!reply.ok) return onRefused(t.pictureProblems[reply.error]);
      const { url, reading } = reply.value;
      if (!frame) [desk.picture, original] = [{ id: hash(url), url }, source as Blob];
      if (!reading.ok) {
        return onRefused(
          t.pictureProblems[reading.error.code],
          button("button", markCorners, t.markCorners),
        );
      }
      const { frame: found, doubts, startsElsewhere } = reading.value;
      const sight = { picture: desk.picture!.id, frame: found, doubts, startsElsewhere };
      onRead({ ...kit.fromPicture(reading.value, board), sight });
    };
    const request: PictureRequest = {
      ...kit.pictureOptions(board),
      game: board.game,
      source,
      frame,
    };
    worker.postMessage(request);
  }

  function markCorners(): void {
    const { id, url } = desk.picture!;
    const { board, sight } = desk.draft();
    const first =
      sight?.picture === id
        ? { ...sight.frame, ...boxAround(sight.frame.corners) }
        : { ...MIDDLE, width: board.width, height: board.height };
    askCorners(url, first, async (frame) =>
      send(original ?? (await bitmapOf(url)), {
        width: frame.width,
        height: frame.height,
        corners: cornersOf(frame),
      }),
    );
  }

  return {
    read: (file) =>
      file.size > MAX_PICTURE ? onRefused(t.pictureProblems["too-heavy"]) : send(file),
    markCorners,
    cancel,
  };
}
