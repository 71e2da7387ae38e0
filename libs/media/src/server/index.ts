export {
  addedToGallery,
  attachFile,
  discardFiles,
  filesOf,
  listAttached,
  listedFile,
  type ListedFile,
  requireFile,
  requireOwnFile,
  type StoredFile,
} from './files';
export { createLibrary, type Library } from './library';
export { chatMessageOf, documentOf, isDocument, pictureOf } from './links';
export { mediaModule, type ModuleWithUploads } from './module';
export { allowStorage, quotaMb, readStorage, requireRoom } from './quota';
export { olderThan, timeCursor } from './paging';
export type { Exif } from './pictures/read-exif';
export { drawTurns } from './draw-turns';
export { takeTurn } from './pictures/take-turn';
export { filesView } from './schema';
export { fileService } from './store/service';
export { within } from './within';
