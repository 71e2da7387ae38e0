import { lazyPart } from '@krapao/frame';

// Fetched when opened, since a form's library is a third of what a screen may weigh.
export const AlbumNameForm = lazyPart(() => import('./album-name-form'), 'AlbumNameForm');
