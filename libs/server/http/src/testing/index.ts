export { bootServer, type BootOptions, type TestServer } from './boot-server';
export { wireClient, type WireClient, type WireOptions } from './wire-client';
