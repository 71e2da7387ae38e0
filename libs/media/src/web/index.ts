export { useFileUrl } from './file-url';
export { GuidedPicker } from './guided-picker';
export { PicturePicker } from './picture-picker';
export { DocumentPicker } from './document-picker';
