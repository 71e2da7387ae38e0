import type { Tx } from '@krapao/db';
import type { Platform, StaffCaller } from '@krapao/http';
import { commonErrors, invalidInput, type ParsedInput } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { fieldsOf, PICTURE_FIELDS } from '../../contract';
import { ACTIONS_FROM, reviewErrors, type decideCase, type Decision } from '../../contract/review';
import { changeCase, lockCase, type Case } from '../records';
import { t } from '../texts';
import { adoptIdentity } from './adopt-identity';
import { conclude, type Conclusion } from './conclude';

// So that a case is not stuck behind an officer who has gone home.
const CLAIM_MS = 30 * MINUTE_MS;

type Officer = Pick<StaffCaller, 'staffId'>;

async function lockUnlessClaimed(tx: Tx, { staffId }: Officer, memberId: string): Promise<Case> {
  const found = await lockCase(tx, memberId);
  if (found.version === 0 || found.member.status === 'deleted')
    throw commonErrors.refusal('not_found');
  if (found.claimedBy !== staffId && found.claimedUntil && found.claimedUntil > tx.now())
    throw reviewErrors.refusal('claimed_by_another');
  return found;
}

export async function setClaim(
  tx: Tx,
  officer: Officer,
  memberId: string,
  claimed: boolean,
): Promise<void> {
  await changeCase(tx, await lockUnlessClaimed(tx, officer, memberId), {
    claimedBy: claimed ? officer.staffId : null,
    claimedUntil: claimed ? addMs(tx.now(), CLAIM_MS) : null,
  });
}

function conclusionOf({ kind }: Case, decision: Decision): Conclusion {
  switch (decision.action) {
    case 'approve':
      return { status: 'success', risk: decision.risk };
    case 'contact':
      return { status: 'fail-contact', reason: decision.reason };
    case 'terminate':
      return { status: 'terminate', reason: decision.reason };
    case 'changeRisk':
      return { status: 'riskChange', reason: decision.reason, risk: decision.risk };
    case 'sendBack': {
      const { corrections } = decision;
      if (corrections.some(({ field }) => !fieldsOf(kind).includes(field)))
        throw invalidInput('corrections', t('problems.notAsked'));
      const hasPicture = corrections.some(({ field }) => PICTURE_FIELDS.includes(field));
      return { status: hasPicture ? 'fail-edit' : 'adjust', corrections };
    }
  }
}

export async function decide(
  tx: Tx,
  platform: Platform,
  officer: Officer,
  { memberId, revision, decision }: ParsedInput<typeof decideCase>,
): Promise<void> {
  const found = await lockUnlessClaimed(tx, officer, memberId);
  if (found.revision !== revision || !ACTIONS_FROM[found.status].includes(decision.action))
    throw reviewErrors.refusal('case_changed');
  if (found.claimedBy !== officer.staffId) throw reviewErrors.refusal('claim_first');

  const conclusion = conclusionOf(found, decision);
  if (decision.action === 'approve') await adoptIdentity(tx, platform.keys, officer, found);
  await conclude(tx, platform, found, officer.staffId, conclusion);
  await recordAudit(tx, officer, {
    action: `kyc.${decision.action}`,
    subject: `member:${memberId}`,
    details: {
      version: found.version,
      risk: conclusion.risk,
      fields: conclusion.corrections?.map(({ field }) => field),
    },
  });
}
