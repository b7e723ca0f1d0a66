/** Bad input comes back as a value; it is never thrown. */
export type Result<T, E> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: E };

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<const E>(error: E): Result<never, E> {
  return { ok: false, error };
}

/** What `read` makes of every item, or its first refusal. */
export function mapAll<T, U, E>(
  items: readonly T[],
  read: (item: T, index: number) => Result<U, E>,
): Result<U[], E> {
  const values: U[] = [];
  for (const [index, item] of items.entries()) {
    const each = read(item, index);
    if (!each.ok) return each;
    values.push(each.value);
  }
  return ok(values);
}
