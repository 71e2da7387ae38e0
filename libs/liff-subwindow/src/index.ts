export { createSubWindow, type SubWindow } from './create-sub-window';
export { browserHost, type SubWindowConfig, type SubWindowHost } from './host';
export { SubWindowError } from './sub-window-error';
