export { careModule } from './module';
export { chatCases } from './cases/chat-cases';
