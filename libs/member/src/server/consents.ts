import type { Queryable, Tx } from '@krapao/db';
import { defineSetting, readSetting, readSettings, type Setting } from '@krapao/settings';
import { desc, eq } from 'drizzle-orm';
import { CONSENT_PURPOSES, type ConsentPurpose } from '../contract/consents';
import { consents } from './schema';
import { t } from './texts';

const versionOf = (purpose: ConsentPurpose): Setting<number> =>
  defineSetting({
    key: `member.${purpose}Version`,
    kind: 'count',
    label: t(`settings.consentVersions.${purpose}`),
    initial: 1,
    range: [1, 1000],
    public: true,
  });

/** Raising one asks every member again. */
export const consentVersions = {
  terms: versionOf('terms'),
  privacy: versionOf('privacy'),
  marketing: versionOf('marketing'),
};

type ConsentRecord = Pick<typeof consents.$inferSelect, 'purpose' | 'version' | 'given' | 'at'>;

interface Consent {
  purpose: ConsentPurpose;
  /** The version in force. */
  version: number;
  /** The member agrees to that version. */
  given: boolean;
}

/** Newest first. */
export function consentHistory(db: Queryable, memberId: string): Promise<ConsentRecord[]> {
  const { purpose, version, given, at } = consents;
  return db
    .select({ purpose, version, given, at })
    .from(consents)
    .where(eq(consents.memberId, memberId))
    .orderBy(desc(consents.id));
}

export async function readConsents(db: Queryable, memberId: string): Promise<Consent[]> {
  const history = await consentHistory(db, memberId);
  const versions = await readSettings(db, consentVersions);
  return CONSENT_PURPOSES.map((purpose) => {
    // Whoever joined before consents were recorded accepted the first terms, and no marketing.
    const latest = history.find((record) => record.purpose === purpose) ?? {
      version: 1,
      given: purpose !== 'marketing',
    };
    const version = versions[purpose];
    return { purpose, version, given: latest.given && latest.version >= version };
  });
}

/** Ask at the moment of sending. */
export async function allowsMarketing(db: Queryable, memberId: string): Promise<boolean> {
  return (await readConsents(db, memberId)).some(
    ({ purpose, given }) => purpose === 'marketing' && given,
  );
}

/** The same as a condition in SQL, on the member `m`, for many at once. */
export async function allowsMarketingSql(db: Queryable): Promise<string> {
  const version = await readSetting(db, consentVersions.marketing);
  return `coalesce((select given and version >= ${version} from member.consents
    where member_id = m.id and purpose = 'marketing' order by id desc limit 1), false)`;
}

/** Records an answer to the version in force. */
export async function recordConsent(
  tx: Tx,
  memberId: string,
  purpose: ConsentPurpose,
  given: boolean,
): Promise<void> {
  const version = await readSetting(tx, consentVersions[purpose]);
  await tx.insert(consents).values({ memberId, purpose, version, given, at: tx.now() });
}
