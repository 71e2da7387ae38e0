export { promptBookModule } from './module';
