export { financeModule } from './module';
