import type { Queryable } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { StaffRole } from '@krapao/protocol';
import { addMs } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { Secret } from 'otpauth';
import { createAccount } from './accounts/create-account';
import { startSession } from './login/sessions';
import { TOTP_STEP_MS, totpCode } from './login/totp';
import { accounts } from './schema';

const PASSWORD = 'krapao-demo-staff';

/** Two each of admin, support, finance, marketing and risk, where one approves what the other asks. */
const DEMO_STAFF: readonly { username: string; name: string; roles: StaffRole[] }[] = [
  { username: 'admin', name: 'Arthit Sample', roles: ['admin'] },
  { username: 'admin2', name: 'Anong Sample', roles: ['admin'] },
  { username: 'support', name: 'Suda Sample', roles: ['support'] },
  { username: 'support2', name: 'Somsak Sample', roles: ['support'] },
  { username: 'finance', name: 'Fah Sample', roles: ['finance'] },
  { username: 'finance2', name: 'Fon Sample', roles: ['finance'] },
  { username: 'kyc', name: 'Kanya Sample', roles: ['kyc'] },
  { username: 'shop', name: 'Chai Sample', roles: ['shop'] },
  { username: 'marketing', name: 'Mint Sample', roles: ['marketing'] },
  { username: 'marketing2', name: 'Mek Sample', roles: ['marketing'] },
  { username: 'risk', name: 'Rin Sample', roles: ['risk'] },
  { username: 'risk2', name: 'Rak Sample', roles: ['risk'] },
];

const totpKeyOf = (username: string): string => Secret.fromUTF8(`krapao-demo-${username}`).base32;

export interface DemoStaffLogin {
  username: string;
  roles: StaffRole[];
  password: string;
  code: string;
  /** Already accepted, for a second login before `code` changes. */
  nextCode: string;
}

export function demoStaffLogins(now: Date): DemoStaffLogin[] {
  return DEMO_STAFF.map(({ username, roles }) => ({
    username,
    roles,
    password: PASSWORD,
    code: totpCode(totpKeyOf(username), now),
    nextCode: totpCode(totpKeyOf(username), addMs(now, TOTP_STEP_MS)),
  }));
}

/** For the sandbox, which shows every demo login's password and code anyway. */
export async function startDemoStaffSession(
  db: Queryable,
  username: string,
): Promise<string | undefined> {
  if (!DEMO_STAFF.some((person) => person.username === username)) return undefined;
  const [account] = await db.select().from(accounts).where(eq(accounts.username, username));
  return account && startSession(db, account.id);
}

export function staffDemo(keys: Keys): DemoStep[] {
  return DEMO_STAFF.map((person) => ({
    id: person.username,
    daysAgo: 130,
    time: '09:00',
    isSetUp: true,
    async run(tx) {
      const { username } = person;
      // Someone may have given the name to a login of their own in an earlier demo.
      if ((await tx.$count(accounts, eq(accounts.username, username))) > 0) return;
      await createAccount(tx, keys, {
        ...person,
        password: PASSWORD,
        totpKey: totpKeyOf(username),
      });
    },
  }));
}
