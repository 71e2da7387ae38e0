import { defineStore } from '@krapao/api-client';
import type { Answers } from './helper/compose';

/** So that a member who comes back from the chat can change one answer. */
export const useHelperDraft = defineStore<{ answers: Answers | null }>({ answers: null });
