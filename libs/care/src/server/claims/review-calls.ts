import { handle, type Handler } from '@krapao/http';
import { enqueue } from '@krapao/jobs';
import { readSetting } from '@krapao/settings';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, eq, inArray, isNull, ne, or } from 'drizzle-orm';
import { extendHolds, reviewHolds } from '../../contract/desk';
import { requireClaim, updateCase, updateClaim } from '../cases/rows';
import { requireState, workOnCase } from '../cases/work-on-case';
import { caseSettings } from '../settings';
import { endHolds, lockHolds, tellHoldersJob } from './holds';
import { holds } from './schema';
import { tendClaim } from './tend-claim';

export const holdReviewCalls: Handler[] = [
  handle(extendHolds, (request) => {
    const { policeReference } = request.input;
    return workOnCase(
      request,
      { action: 'care.extend', details: { reference: policeReference } },
      async (tx, found) => {
        requireState(found.kind === 'scam' && found.status === 'open');
        // First, so that what has already run out is not revived.
        await tendClaim(tx, found);
        const claim = await requireClaim(tx, found);
        const extended = addMs(
          tx.now(),
          (await readSetting(tx, caseSettings.policeHoldDays)) * DAY_MS,
        );
        const holdsUntil =
          claim.holdsUntil && claim.holdsUntil > extended ? claim.holdsUntil : extended;
        await updateClaim(tx, claim, { holdsUntil, policeReference });
        await tx
          .update(holds)
          .set({ lapsesAt: holdsUntil, isTold: false })
          .where(
            and(
              eq(holds.caseId, found.id),
              isNull(holds.outcome),
              or(eq(holds.hop, 0), ne(holds.standing, 'traced')),
            ),
          );
        await enqueue(tx, tellHoldersJob, { id: found.id });
        await tendClaim(
          tx,
          await updateCase(tx, found, {
            reviewedAt: found.reviewedAt ?? tx.now(),
            dueAt: holdsUntil,
          }),
        );
      },
    );
  }),

  handle(reviewHolds, (request) => {
    const { holdIds, verdict } = request.input;
    return workOnCase(
      request,
      { action: `care.${verdict}-holds`, details: { holds: holdIds.length } },
      async (tx, found) => {
        requireState(found.kind === 'scam' && found.status === 'open');
        const claim = await requireClaim(tx, found);
        // The respondent's own holds end with the case, since a shortfall would bring them back.
        const chosen = (await lockHolds(tx, claim)).filter(
          ({ id, hop, lapsesAt }) => holdIds.includes(id) && hop > 0 && lapsesAt > tx.now(),
        );
        requireState(chosen.length === new Set(holdIds).size);
        if (verdict === 'release') await endHolds(tx, claim, chosen, 'released');
        else {
          const standing = verdict === 'confirm' ? 'confirmed' : 'implicated';
          await tx
            .update(holds)
            .set({ standing, lapsesAt: claim.holdsUntil ?? undefined, isTold: false })
            .where(inArray(holds.id, holdIds));
          await enqueue(tx, tellHoldersJob, { id: found.id });
        }
        await tendClaim(
          tx,
          await updateCase(tx, found, { reviewedAt: found.reviewedAt ?? tx.now() }),
        );
      },
    );
  }),
];
