import { serveImport, type ServerModule } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { OLD_HISTORY, OLD_MEMBERS } from '../../contract';
import { runImport } from './run-import';

export function importRoutes(keys: Keys): ServerModule['routes'] {
  return async (app, context) => {
    await serveImport(OLD_MEMBERS, (order) => runImport(keys, 'members', order))(app, context);
    await serveImport(OLD_HISTORY, (order) => runImport(keys, 'history', order))(app, context);
  };
}
