export { subWindowRelayModule } from './module';
