import { QueryClient } from '@tanstack/react-query';
import { onSessionEnd } from '../state/session';

import { readAgainEachDay } from './day-turn';

// `request` does the retrying. `always` lets an offline phone see an error rather than wait.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
    // An input may hold a PIN, so it is not kept.
    mutations: { gcTime: 0, networkMode: 'always' },
  },
});

readAgainEachDay(queryClient);

onSessionEnd(() =>
  queryClient.removeQueries({ predicate: ({ meta }) => meta?.needsSession === true }),
);
