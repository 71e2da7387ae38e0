import { defineStore } from '@krapao/api-client';

/** The notices that were unread when the inbox showed them. They keep their marks until Home is opened. */
export const useFreshNotices = defineStore<{ ids: number[] }>({ ids: [] });
