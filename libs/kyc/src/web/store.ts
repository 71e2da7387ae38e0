import { defineStore } from '@krapao/api-client';
import type { Picture } from '@krapao/media/contract';

/** The photos taken in this visit, by id. In memory only: the draft itself is on the server. */
export const useTakenPhotos = defineStore<Record<string, Picture>>({});
