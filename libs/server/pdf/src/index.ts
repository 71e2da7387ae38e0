export type { Pdf } from './pdf';
export { PDF_TYPE, renderPdf } from './render-pdf';
export type { TextStyle } from './style';
export type { TableColumn } from './table';
export { OUTLINE_SIZE, outlineOf } from './outline';
export { hasInk, textBlock } from './text-block';
