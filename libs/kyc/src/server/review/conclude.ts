import type { Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { publish } from '@krapao/jobs';
import { memberVerified, notifyMember, setOutflowBlock, updateMember } from '@krapao/member/server';
import { absoluteLink } from '@krapao/protocol';
import { isSentBack, routeOf } from '../../contract';
import type { Risk } from '../../contract/review';
import { endLinks } from '../liveness/end-links';
import { notice } from '../notices';
import { discardUnused } from '../pictures';
import { changeCase, NO_GROUNDS, readSubmission, seal, type Case, type Grounds } from '../records';
import { decisions } from '../schema';

/** The reasons stay in the app: they may quote the document, and a queued message is not encrypted. */
const NOTICE_OF = {
  success: 'verified',
  adjust: 'sentBack',
  'fail-edit': 'sentBack',
  'fail-contact': 'contactSupport',
  terminate: 'ended',
  riskChange: 'verifyAgain',
} as const;

export interface Conclusion extends Partial<Grounds> {
  status: keyof typeof NOTICE_OF;
  risk?: Risk;
}

/** Gives a locked case its new status, and the member the tier that goes with it. */
export async function conclude(
  tx: Tx,
  { keys, env }: Platform,
  found: Case,
  staffId: string | null,
  { status, risk, ...given }: Conclusion,
): Promise<void> {
  const { memberId, version, kind } = found;
  const grounds = { ...NO_GROUNDS, ...given };
  const keepsTurns =
    isSentBack(status) && !grounds.corrections.some(({ field }) => field === 'liveness');
  await changeCase(tx, found, {
    status,
    risk: risk ?? found.risk,
    revision: found.revision + 1,
    dueOn: null,
    claimedBy: null,
    claimedUntil: null,
    draft: null,
    draftSavedAt: null,
    frames: keepsTurns ? (await readSubmission(tx, found)).frames : null,
  });
  await tx
    .insert(decisions)
    .values({ memberId, version, status, staffId, grounds: seal(keys, grounds), at: tx.now() });
  await endLinks(tx, memberId);
  await discardUnused(tx, keys, memberId);

  // Only a new approval lifts it: being allowed to apply again proves nothing yet.
  if (status === 'terminate' || status === 'success')
    await setOutflowBlock(tx, memberId, 'identity', status === 'terminate');
  const member = await updateMember(tx, memberId, {
    tier: status === 'success' ? 'verified' : 'unverified',
  });
  if (status === 'success') await publish(tx, memberVerified, { memberId });
  const link = absoluteLink(`https://liff.line.me/${env.LIFF_ID}`, routeOf({ status, kind }));
  await notifyMember(
    tx,
    member,
    notice(NOTICE_OF[status], { link }, { link: routeOf({ status, kind }) }),
  );
}
