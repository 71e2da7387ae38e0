import type { Platform, ServerModule } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { staffDemo } from './demo';
import { loginCalls } from './login/calls';
import { authenticateSession, pruneSessions } from './login/sessions';

export const staffModule: (
  platform: Platform,
  allModules: () => readonly ServerModule[],
) => ServerModule = ({ keys }) => {
  return {
    name: 'staff',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    authenticators: { staff: authenticateSession },
    calls: [...loginCalls(keys)],
    workers: [onSchedule('37 * * * *', 'staff.prune-sessions', pruneSessions)],
    demo: staffDemo(keys),
  };
};
