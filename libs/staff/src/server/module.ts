import type { Platform, ServerModule } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { accountCalls } from './accounts/calls';
import { alertCalls } from './alerts/calls';
import { openAlerts } from './alerts/gauge';
import { dailyBudget } from './approvals/budget';
import { approvalCalls } from './approvals/calls';
import { APPROVAL_PURPOSE } from './approvals/request-approval';
import { auditCalls } from './audit/calls';
import { staffDemo } from './demo';
import { exportLimit, listExports } from './exports/calls';
import { jobCalls } from './jobs/calls';
import { loginCalls } from './login/calls';
import { authenticateSession, pruneSessions } from './login/sessions';
import { TOTP_PURPOSE } from './login/totp';
import { ownQueues } from './overview/own-queues';
import { searchCall } from './overview/search';
import { waitingWorkCall } from './overview/waiting-work';
import { personalData } from './personal-data';
import { settingCalls } from './settings/calls';

/** `allModules` is the port by which it learns every library's settings. */
export function staffModule(
  { keys }: Platform,
  allModules: () => readonly ServerModule[],
): ServerModule {
  const exports = listExports(keys, allModules);
  return {
    name: 'staff',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    authenticators: { staff: authenticateSession },
    calls: [
      ...loginCalls(keys),
      ...accountCalls(keys),
      ...approvalCalls(keys),
      ...settingCalls(keys, allModules),
      ...alertCalls,
      ...auditCalls(allModules),
      ...jobCalls,
      ...exports.calls,
      waitingWorkCall,
      searchCall,
    ],
    extensions: ownQueues,
    downloads: [exports.file],
    workers: [onSchedule('37 * * * *', 'staff.prune-sessions', pruneSessions)],
    sealed: {
      'staff.accounts.totp_key': TOTP_PURPOSE,
      'staff.approvals.content': APPROVAL_PURPOSE,
    },
    settings: [dailyBudget, exportLimit],
    gauges: [openAlerts],
    personalData,
    demo: staffDemo(keys),
  };
}
