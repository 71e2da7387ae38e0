import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonErrors } from '@krapao/protocol';
import { approveCall, staffErrors } from '../../contract';
import { requireAccount } from '../accounts/change-account';
import { recordAudit } from '../audit/record-audit';
import { decide, lockPending } from './decide';
import { openContent, type Approval } from './request-approval';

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
      await decide(tx, caller, approvalId, 'approved');
      await carryOut(tx, openContent<Data>(keys, content).data);
      const { username } = await requireAccount(tx, requestedBy);
      const details = { approvalId, requestedBy: username };
      await recordAudit(tx, caller, { action: kind, subject, details });
      return {};
    }),
  );
}
