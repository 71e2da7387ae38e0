import { defineShelf } from '@krapao/api-client';

/** By fingerprint. */
export type Photos = Map<string, File>;

/** A page loses the files that it was given when LINE is closed, so a sync keeps copies. */
const stash = defineShelf<File>('krapao-photo-sync');

export const stashPhotos = (photos: Photos): Promise<unknown> => stash.fill(photos);
export const clearStash = (): Promise<unknown> => stash.fill([]);
export const readStash = (fingerprints: string[]): Promise<Photos> => stash.read(fingerprints);
