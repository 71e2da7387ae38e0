export type { Pdf, TextStyle } from './pdf';
export { PDF_TYPE, renderPdf } from './render-pdf';
export type { TableColumn } from './table';
