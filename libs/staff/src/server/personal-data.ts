import type { PersonalData } from '@krapao/http';
import { eq } from 'drizzle-orm';
import { approvals } from './schema';

const internal = { withheld: 'A record of staff’s own work' };

/** Each of these names a member in its `subject`, as `member:<id>`. */
export const personalData: PersonalData = {
  tables: {
    'staff.audit_log': { export: internal, erase: { kept: 'It is the proof of what staff did' } },
    'staff.alerts': { export: internal, erase: { kept: 'It holds only ids' } },
    'staff.approvals': { export: internal, erase: 'deleted' },
  },
  async erase(tx, memberId) {
    await tx.delete(approvals).where(eq(approvals.subject, `member:${memberId}`));
  },
};
