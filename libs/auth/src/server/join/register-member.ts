import type { Tx } from '@krapao/db';
import { publish } from '@krapao/jobs';
import type { Keys } from '@krapao/keys';
import { createMember, findMember, type Member, memberJoined } from '@krapao/member/server';
import { parseMobile } from '@krapao/thai';
import { type Application, authErrors } from '../../contract';
import { checkDetails } from './check-details';
import type { FirstSecrets } from './first-secrets';
import type { Visitor } from './mobile-proof';
import { reserveRecommender } from './reserve-recommender';

/** Gives the recommender's id, if there is one. */
export async function vetApplication(
  tx: Tx,
  keys: Keys,
  { mobile }: Visitor,
  application: Application,
): Promise<string | null> {
  const holder = await findMember(tx, { mobile });
  if (holder) throw authErrors.refusal(holder.lineUserId ? 'already_member' : 'old_member');
  if (application.kind === 'citizen' && !parseMobile(mobile))
    throw authErrors.refusal('thai_mobile_required');
  await checkDetails(tx, keys, application);
  return reserveRecommender(tx, keys, application.promotionCode);
}

export async function registerMember(
  tx: Tx,
  keys: Keys,
  visitor: Visitor,
  application: Application,
  secrets: FirstSecrets,
): Promise<Member> {
  const recommenderId = await vetApplication(tx, keys, visitor, application);
  const { firstNameEn, lastNameEn, gender, birthDate, email, language } = application;
  const byNationality =
    application.kind === 'citizen'
      ? {
          nationality: 'TH',
          firstNameTh: application.firstNameTh,
          lastNameTh: application.lastNameTh,
        }
      : { nationality: application.nationality };
  const member = await createMember(tx, keys, {
    ...visitor,
    ...byNationality,
    firstNameEn,
    lastNameEn,
    gender,
    birthDate,
    email,
    language,
    recommenderId,
    identity: { kind: application.kind, number: application.identity },
    ...secrets,
  });
  await publish(tx, memberJoined, { memberId: member.id });
  return member;
}
