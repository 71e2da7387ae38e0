import { lazyPart } from '@krapao/frame';

export const Pictures = lazyPart(() => import('./pictures'), 'Pictures');
export const PicturesField = lazyPart(() => import('./pictures'), 'PicturesField');
