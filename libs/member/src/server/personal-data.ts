import type { Db, Queryable, Tx } from '@krapao/db';
import type { PersonalData } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { defineSetting, readSetting } from '@krapao/settings';
import { and, eq, isNotNull, lt } from 'drizzle-orm';
import { consentHistory } from './consents';
import { mobileHashOf, revealIdentity } from './identity';
import { fullName } from './names';
import { requireMember } from './read-member';
import { isOpen } from './recovery/rows';
import { members, recoveries, secrets, securityEvents } from './schema';
import { endSessions } from './sessions';
import { t } from './texts';
import { updateMember } from './update-member';

export const RETAINED_PURPOSE = 'retained-identity';

export const retentionYears = defineSetting({
  key: 'member.retentionYears',
  kind: 'count',
  label: t('settings.retentionYears'),
  initial: 10,
  range: [5, 30],
});

async function exportMember(db: Queryable, keys: Keys, memberId: string): Promise<object> {
  const member = await requireMember(db, memberId);
  const { lineUserId, mobile, email, emailVerifiedAt, nationality, gender, birthDate } = member;
  const { tier, language, promotionCode, registeredAt } = member;
  return {
    memberId,
    name: fullName(member),
    identity: revealIdentity(keys, member),
    lineUserId,
    mobile,
    email,
    emailVerifiedAt,
    nationality,
    gender,
    birthDate,
    tier,
    language,
    promotionCode,
    registeredAt,
    consents: await consentHistory(db, memberId),
    securityEvents: await db
      .select()
      .from(securityEvents)
      .where(eq(securityEvents.memberId, memberId)),
  };
}

/** The row stays, for the ledger's sake and so that one-time rewards stay one-time. */
async function eraseMember(tx: Tx, keys: Keys, memberId: string): Promise<void> {
  const member = await requireMember(tx, memberId);
  const record = {
    name: fullName(member),
    birthDate: member.birthDate,
    identity: revealIdentity(keys, member),
  };
  await updateMember(tx, memberId, {
    status: 'deleted',
    statusReason: null,
    deletedAt: tx.now(),
    lineUserId: null,
    mobile: '',
    email: null,
    emailVerifiedAt: null,
    identityEncrypted: null,
    firstNameTh: '',
    lastNameTh: '',
    firstNameEn: '',
    lastNameEn: '',
    birthDate: '',
    mobileHash: mobileHashOf(keys, member.mobile),
    retainedRecord: keys.encrypt(RETAINED_PURPOSE, JSON.stringify(record)),
  });
  await tx
    .update(recoveries)
    .set({ status: 'cancelled', newMobile: null })
    .where(and(eq(recoveries.memberId, memberId), isOpen));
  await tx.delete(secrets).where(eq(secrets.memberId, memberId));
  await endSessions(tx, memberId);
}

/** The legal period has passed for members who were deleted before this. */
export async function retentionCutOff(db: Queryable): Promise<Date> {
  const cutOff = new Date(db.now());
  cutOff.setUTCFullYear(cutOff.getUTCFullYear() - (await readSetting(db, retentionYears)));
  return cutOff;
}

export async function dropExpiredRecords(db: Db): Promise<void> {
  const cutOff = await retentionCutOff(db);
  const expired = and(lt(members.deletedAt, cutOff), isNotNull(members.retainedRecord));
  await db.transaction(async (tx) => {
    const dropped = await tx
      .update(members)
      .set({ retainedRecord: null })
      .where(expired)
      .returning({ id: members.id });
    for (const { id } of dropped)
      await tx.delete(securityEvents).where(eq(securityEvents.memberId, id));
  });
}

export function memberPersonalData(keys: Keys): PersonalData {
  const credentials = { export: { withheld: 'Hashes of credentials' }, erase: 'deleted' } as const;
  return {
    tables: {
      'member.members': { export: 'included', erase: 'anonymised' },
      'member.consents': { export: 'included', erase: { kept: 'Proof of what was agreed to' } },
      'member.secrets': credentials,
      'member.sessions': credentials,
      'member.security_events': {
        export: 'included',
        erase: { kept: 'Evidence against fraud, until the legal period ends' },
      },
      'member.recoveries': {
        export: { withheld: 'Its security events tell the same' },
        erase: { kept: 'It then holds only a keyed hash of a former number' },
      },
    },
    export: (db, memberId) => exportMember(db, keys, memberId),
    erase: (tx, memberId) => eraseMember(tx, keys, memberId),
  };
}
