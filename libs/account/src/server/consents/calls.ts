import { handle, type Handler } from '@krapao/http';
import { consentHistory, lockMember, readConsents, recordConsent } from '@krapao/member/server';
import { listConsents, setConsent } from '../../contract/consents';
import { accountErrors } from '../../contract/errors';

const MOST_SHOWN = 50;

export const consentCalls: Handler[] = [
  handle(listConsents, async ({ db, caller: { memberId } }) => ({
    consents: await readConsents(db, memberId),
    history: (await consentHistory(db, memberId))
      .slice(0, MOST_SHOWN)
      .map((record) => ({ ...record, at: record.at.toISOString() })),
  })),

  handle(setConsent, ({ db, caller: { memberId }, input: { purpose, version, given } }) =>
    db.transaction(async (tx) => {
      if (!given && purpose !== 'marketing') throw accountErrors.refusal('consent_needed');
      await lockMember(tx, memberId);
      const now = (await readConsents(tx, memberId)).find((consent) => consent.purpose === purpose);
      // A withdrawal holds whichever version was on screen.
      if (given && version !== now?.version) throw accountErrors.refusal('consent_outdated');
      if (given !== now?.given) await recordConsent(tx, memberId, purpose, given);
      return {};
    }),
  ),
];
