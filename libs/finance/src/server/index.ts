export { financeModule } from './module';
export { holdAfterRestore } from './restore';
