export { ImportForm } from './import-form';
