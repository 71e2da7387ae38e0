import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonErrors, type Localized } from '@krapao/protocol';
import { approveCall, staffErrors } from '../../contract';
import type { Account } from '../accounts/create-account';
import { requireAccount } from '../accounts/require-account';
import { recordAudit } from '../audit/record-audit';
import { decide, lockPending } from './decide';
import { openContent, type Approval } from './request-approval';

export interface Pair {
  asker: Pick<Account, 'id' | 'username'>;
  approver: Pick<Account, 'id' | 'username'>;
}

/** What carrying a request out may give: words for its approver alone. */
export class ForApprover {
  constructor(readonly text: Localized) {}
}

/**
 * The call that approves a kind of request, for the `calls` of the module that owns the kind.
 * `carryOut` shares the approval's transaction: it happens once, and if it refuses, the request waits on.
 */
export function onApproval<Data>(
  keys: Keys,
  approval: Approval<Data>,
  carryOut: (tx: Tx, data: Data, pair: Pair) => Promise<unknown>,
): Handler {
  return handle(approveCall(approval, approval.errors), ({ db, caller, input: { approvalId } }) =>
    db.transaction(async (tx) => {
      const { kind, subject, content, requestedBy } = await lockPending(tx, caller, approvalId);
      if (kind !== approval.kind) throw commonErrors.refusal('not_found');
      if (requestedBy === caller.staffId) throw staffErrors.refusal('own_request');
      const asker = await requireAccount(tx, requestedBy);
      const approver = await requireAccount(tx, caller.staffId);
      const { data, details, reason } = openContent<Data>(keys, content);

      const result = await carryOut(tx, data, { asker, approver });
      await decide(tx, caller, approvalId, 'approved');
      await recordAudit(tx, caller, {
        action: kind,
        subject,
        details: { ...details, reason, approvalId, requestedBy: asker.username },
      });
      return { notice: result instanceof ForApprover ? result.text : undefined };
    }),
  );
}
