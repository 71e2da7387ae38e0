import { defineStore } from '@krapao/api-client';
import type { FoundFriend } from '../contract';

/** So that coming back from a transfer costs no second look-up. The number searched for is not kept. */
export const useLastFound = defineStore<{ friend: FoundFriend | null }>({ friend: null });
