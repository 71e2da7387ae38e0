const lastOfKey = new Map<string, Promise<unknown>>();

/** Runs work with the same key one after another, within this process. */
export function inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
  const turn = (lastOfKey.get(key) ?? Promise.resolve()).then(work, work).finally(() => {
    if (lastOfKey.get(key) === turn) lastOfKey.delete(key);
  });
  lastOfKey.set(key, turn);
  return turn;
}
