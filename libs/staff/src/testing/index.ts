import type { TestServer, WireClient } from '@krapao/http/testing';
import { randomDigits } from '@krapao/keys';
import { STAFF_ROLES, type CallOutput, type StaffRole } from '@krapao/protocol';
import { approveCall, listApprovals, type ApproveCall } from '../contract';
import { createAccount } from '../server/accounts/create-account';
import { startSession } from '../server/login/sessions';
import { newTotpKey, totpCode } from '../server/login/totp';

export interface TestStaff {
  id: string;
  username: string;
  password: string;
  token: string;
  /** What their authenticator shows now, by the server's clock. */
  code(): string;
  /** A call under this person's session. */
  call: WireClient['call'];
}

// Counted, since random names meet now and then. Processes that share a database start apart.
let lastNumber = Number(`1${randomDigits(6)}`);

/** Someone with these roles who is logged in, on a server that runs `staffModule`. */
export async function addStaff(
  server: Pick<TestServer, 'db' | 'keys' | 'call'>,
  ...roles: StaffRole[]
): Promise<TestStaff> {
  const username = `${roles.join('-')}-${++lastNumber}`;
  const password = 'correct horse battery';
  const totpKey = newTotpKey();
  const { id } = await server.db.transaction((tx) =>
    createAccount(tx, server.keys, { username, name: username, roles, password, totpKey }),
  );
  const token = await startSession(server.db, id);
  return {
    id,
    username,
    password,
    token,
    code: () => totpCode(totpKey, server.db.now()),
    call: (call, input, extra) => server.call(call, input, { token, ...extra }),
  };
}

/** One person of each role. */
export async function addStaffOfEachRole(
  server: Pick<TestServer, 'db' | 'keys' | 'call'>,
): Promise<Record<StaffRole, TestStaff>> {
  const staff: Partial<Record<StaffRole, TestStaff>> = {};
  for (const role of STAFF_ROLES) staff[role] = await addStaff(server, role);
  return staff as Record<StaffRole, TestStaff>;
}

/** Approves the newest request that is waiting, as `approver`. */
export async function approveLatest(approver: TestStaff): Promise<CallOutput<ApproveCall>> {
  const [request] = (await approver.call(listApprovals, { status: 'pending' })).items;
  if (!request) throw new Error('No request is waiting.');
  return approver.call(approveCall(request), { approvalId: request.id });
}
