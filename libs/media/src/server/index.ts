export { attachFile, discardFiles, listAttached, requireFile, type StoredFile } from './files';
export { createLibrary, type Library } from './library';
export { documentOf, pictureOf } from './links';
export { mediaModule, type ModuleWithUploads } from './module';
export { allowStorage, quotaMb, readStorage, requireRoom } from './quota';
