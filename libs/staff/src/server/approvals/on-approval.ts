import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonErrors } from '@krapao/protocol';
import { addMs, DAY_MS } from '@krapao/thai';
import { approveCall, staffErrors } from '../../contract';
import { requireAccount } from '../accounts/change-account';
import type { Account } from '../accounts/create-account';
import { recordAudit } from '../audit/record-audit';
import { decide, lockPending } from './decide';
import { openContent, type Approval } from './request-approval';

const NEW_LOGIN_DAYS = 3;

/** An admin could accept an invitation of their own making. The wait gives colleagues time to notice. */
function mayBeOnePerson(a: Account, b: Account, now: Date): boolean {
  const issuer = ({ invitedBy, invitedAt }: Account): string | null =>
    invitedAt && invitedAt > addMs(now, -NEW_LOGIN_DAYS * DAY_MS) ? invitedBy : null;
  return (issuer(a) ?? a.id) === (issuer(b) ?? b.id) || issuer(a) === b.id || issuer(b) === a.id;
}

/**
 * The call that approves a kind of request, for the `calls` of the module that owns the kind.
 * `carryOut` shares the approval's transaction: it happens once, and if it refuses, the request waits on.
 */
export function onApproval<Data>(
  keys: Keys,
  approval: Approval<Data>,
  carryOut: (tx: Tx, data: Data) => Promise<unknown>,
): Handler {
  return handle(approveCall(approval, approval.errors), ({ db, caller, input: { approvalId } }) =>
    db.transaction(async (tx) => {
      const { kind, subject, content, requestedBy } = await lockPending(tx, caller, approvalId);
      if (kind !== approval.kind) throw commonErrors.refusal('not_found');
      if (requestedBy === caller.staffId) throw staffErrors.refusal('own_request');
      const [asker, approver] = [
        await requireAccount(tx, requestedBy),
        await requireAccount(tx, caller.staffId),
      ];
      if (mayBeOnePerson(asker, approver, tx.now()))
        throw staffErrors.refusal('approver_too_new', { days: NEW_LOGIN_DAYS });
      await carryOut(tx, openContent<Data>(keys, content).data);
      await decide(tx, caller, approvalId, 'approved');
      const details = { approvalId, requestedBy: asker.username };
      await recordAudit(tx, caller, { action: kind, subject, details });
      return {};
    }),
  );
}
