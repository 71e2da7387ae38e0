export { useFileUrl } from './file-url';
export { GuidedPicker } from './guided-picker';
export { PicturePicker } from './picture-picker';
export { DocumentPicker } from './document-picker';
export { GalleryPicker } from './gallery-picker';
export { HoldToSave } from './hold-to-save';
export { ProgressBar } from './progress-bar';
export { saveFile } from './save-file';
export { mayPass, uploadFile } from './upload-file';
