export { useFileUrl } from './file-url';
export { PicturePicker } from './picture-picker';
