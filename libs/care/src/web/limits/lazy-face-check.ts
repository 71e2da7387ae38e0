import { lazyPart } from '@krapao/frame';

/** The camera is fetched only by those who need it. */
export const FaceCheck = lazyPart(() => import('./face-check'), 'FaceCheck');

/** While an officer is deciding. */
export const REVIEW_POLL_MS = 10_000;
