// Where in the host page's storage an element keeps its games.

/** The twins that are on the page now, so that one put above them takes no number that is in use. */
const taken = new Set<string>();

const pagePrefix = () => `fewest-embed:${location.pathname}:`;

/** Format 2 stored by an element's place among its kind, which changes when another is added. */
function migrate(from: string, to: string): void {
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(from))) {
      const [moved, text] = [to + key.slice(from.length), localStorage.getItem(key)!];
      if (localStorage.getItem(moved) !== null) continue;
      // In this order, there is room even when storage is full.
      localStorage.removeItem(key);
      localStorage.setItem(moved, text);
    }
  } catch {
    // Storage is blocked, which the store reports.
  }
}

/**
 * Games are stored by their board, so elements with no `id` can share one store and move about
 * freely. Only twins, which play the same thing, are numbered. `signal` gives the number back.
 */
export function storagePrefix(
  element: Element,
  playedBy: (element: Element) => string,
  signal: AbortSignal,
): string {
  const { id, localName: tag } = element;
  const all = [...(element.getRootNode() as ParentNode).querySelectorAll(tag)];
  const played = playedBy(element);
  const twins = all.filter((other) => !other.id && playedBy(other) === played);
  const prefixOf = (number: number) => `${pagePrefix()}${tag}~${number}:`;
  let number = Math.max(0, twins.indexOf(element));
  const place = `${tag}-${all.indexOf(element)}`;
  if (!document.getElementById(place)) migrate(`${pagePrefix()}${place}:`, prefixOf(number));
  if (id) return `${pagePrefix()}${id}:`;

  while (taken.has(prefixOf(number) + played)) number++;
  const prefix = prefixOf(number);
  taken.add(prefix + played);
  signal.addEventListener("abort", () => taken.delete(prefix + played));
  return prefix;
}
