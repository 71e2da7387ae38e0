import type { Db, Tx } from '@krapao/db';
import { countAgainstLimit, handle, type Handler, withinLimit } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  type Member,
  recordConsent,
  recordSecurityEvent,
  startSession,
} from '@krapao/member/server';
import {
  authErrors,
  checkApplication,
  checkClaim,
  claimMembership,
  register,
} from '../../contract';
import { termsAcceptances } from '../schema';
import { requireStrongPin } from '../strength';
import { bindingTransaction } from './binding-transaction';
import { claimOldMembership, vetClaim } from './claim-old-membership';
import { hashFirstSecrets } from './first-secrets';
import { requireVisitor, type Visitor } from './mobile-proof';
import { registerMember, vetApplication } from './register-member';

const CLAIM_TRIES = { name: 'claims', max: 10, windowSeconds: 24 * 3600 };
const DISCLOSURES = { name: 'taken-details', max: 10, windowSeconds: 24 * 3600 };

const disclosesMember = (failure: unknown): boolean =>
  authErrors.is(failure, 'citizen_id_mismatch', 'passport_mismatch', 'email_already_bound');

async function welcome(tx: Tx, { id }: Member): Promise<{ token: string }> {
  await tx
    .insert(termsAcceptances)
    .values({ memberId: id, acceptedAt: tx.now() })
    .onConflictDoNothing();
  await recordConsent(tx, id, 'terms', true);
  await recordConsent(tx, id, 'privacy', true);
  await recordSecurityEvent(tx, id, 'login');
  return { token: await startSession(tx, id) };
}

export function registerCalls(keys: Keys): Handler[] {
  // By number, since LINE accounts are free and a birthdate can be guessed.
  const countClaim = (db: Db, { mobile }: Visitor): Promise<void> =>
    countAgainstLimit(db, keys.hash('claim-tries', mobile), CLAIM_TRIES);
  // These refusals say that an identity or an email is a member's, so one number gets only a few.
  const discreetly = <T>(db: Db, { mobile }: Visitor, work: () => Promise<T>): Promise<T> =>
    withinLimit(db, [keys.hash('taken-details', mobile), DISCLOSURES], work, disclosesMember);

  return [
    handle(checkApplication, async ({ db, caller, input: { application } }) => {
      const visitor = await requireVisitor(db, keys, caller, application.mobileProof);
      await discreetly(db, visitor, () =>
        db.transaction((tx) => vetApplication(tx, keys, visitor, application)),
      );
      return {};
    }),
    handle(register, async ({ db, caller, input }) => {
      const visitor = await requireVisitor(db, keys, caller, input.application.mobileProof);
      requireStrongPin(input.pinCode);
      const secrets = await hashFirstSecrets(keys, input.pinCode, input.application.password);
      return discreetly(db, visitor, () =>
        bindingTransaction(db, keys, visitor, async (tx) =>
          welcome(tx, await registerMember(tx, keys, visitor, input.application, secrets)),
        ),
      );
    }),
    handle(checkClaim, async ({ db, caller, input: { claim } }) => {
      const visitor = await requireVisitor(db, keys, caller, claim.mobileProof);
      await countClaim(db, visitor);
      await db.transaction((tx) => vetClaim(tx, keys, visitor, claim));
      return {};
    }),
    handle(claimMembership, async ({ db, caller, input }) => {
      const visitor = await requireVisitor(db, keys, caller, input.claim.mobileProof);
      requireStrongPin(input.pinCode);
      await countClaim(db, visitor);
      const secrets = await hashFirstSecrets(keys, input.pinCode, input.claim.password);
      return bindingTransaction(db, keys, visitor, async (tx) =>
        welcome(tx, await claimOldMembership(tx, keys, visitor, input.claim, secrets)),
      );
    }),
  ];
}
