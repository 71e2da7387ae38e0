import { defineStore } from '@krapao/api-client';

/** The month of use that is on show, kept while the admin moves between tabs and screens. */
export const useUsageView = defineStore<{ month: string | null }>({ month: null });
