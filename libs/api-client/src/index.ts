export { apiOrigin, configureApi, type ApiOptions } from './api-options';
export { defineDraft, type DraftStore } from './state/define-draft';
export { defineStore } from './state/define-store';
export { secureStorage, STORAGE_KEYS } from './state/secure-storage';
export {
  endSession,
  hasLapsed,
  hasSession,
  lapseSession,
  onSessionEnd,
  startSession,
  useHasSession,
} from './state/session';
export { keep, kept, useKept } from './state/kept';
export { useInFlight, useJustChanged, whileInFlight } from './state/in-flight';
export { sourceOf, useAction, useCall, usePagedCall } from './hooks/call-hooks';
export { dropItems } from './hooks/drop-items';
export { loadUntil, type ListQuery } from './hooks/load-until';
export { defineShelf } from './state/shelf';
export { refresh, refreshAfter } from './hooks/refresh';
export { queryClient } from './hooks/query-client';
export { useConfirmation, type Confirmation } from './hooks/use-confirmation';
export { useStayLoggedIn } from './hooks/use-stay-logged-in';
export { fetchPublicConfig } from './wire/fetch-public-config';
export { NoAnswerError, request, type RequestOptions } from './wire/request';
export { serverNow } from './wire/server-clock';
export { sendFile, type Sending } from './wire/send-file';
export { sendResumably } from './wire/send-resumably';
export { openStream } from './wire/open-stream';
export { pageConfig } from './wire/page-config';
export type { QuickRead } from './hooks/read-query';
export { askAlong, firstPageOf, isRead, readOf, readTogether } from './hooks/read-together';
