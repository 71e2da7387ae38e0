export { oldSystemModule } from './module';
export { OLD_IMPORTS, runImport } from './run-import';
