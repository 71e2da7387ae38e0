import { commonErrors } from '@krapao/protocol';
import { serveTask } from './serve-task';

serveTask(async (deed: string) => {
  const held: Buffer[] = [];
  if (deed === 'refuse') throw commonErrors.refusal('not_found', { what: 'it' });
  while (deed === 'grow') held.push(Buffer.alloc(2 ** 20, held.length));
  while (deed === 'spin');
  return { pid: process.pid, env: Object.keys(process.env) };
});
