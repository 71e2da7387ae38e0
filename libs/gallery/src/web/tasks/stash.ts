const STORE = 'photos';

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Gives nothing where storage is full or forbidden. The member then chooses the photos again. */
async function withStash<T>(
  work: (store: () => IDBObjectStore) => Promise<T>,
): Promise<T | undefined> {
  try {
    const opening = indexedDB.open('krapao-photo-sync');
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const db = await resultOf(opening);
    // A transaction for each photo, so that those that fit are kept.
    return await work(() => db.transaction(STORE, 'readwrite').objectStore(STORE)).finally(() =>
      db.close(),
    );
  } catch {
    return undefined;
  }
}

/** By fingerprint. */
export type Photos = Map<string, File>;

/** A page loses the files that it was given when LINE is closed, so a sync keeps copies. */
export const stashPhotos = (photos: Photos): Promise<unknown> =>
  withStash((store) =>
    Promise.all([
      resultOf(store().clear()),
      ...[...photos].map(([fingerprint, file]) => resultOf(store().put(file, fingerprint))),
    ]),
  );

export const clearStash = (): Promise<unknown> => stashPhotos(new Map());

export async function readStash(fingerprints: string[]): Promise<Photos> {
  const photos: Photos = new Map();
  await withStash(async (store) => {
    for (const fingerprint of fingerprints) {
      const file: unknown = await resultOf(store().get(fingerprint));
      if (file instanceof File) photos.set(fingerprint, file);
    }
  });
  return photos;
}
