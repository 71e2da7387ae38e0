import { onlyRow, type Tx } from '@krapao/db';
import type { DemoStep, Platform } from '@krapao/http';
import type { Purpose } from '@krapao/media/contract';
import { within, type Library } from '@krapao/media/server';
import { DEMO_MEMBER_IDS, DEMO_TOWN, requireMember, updateMember } from '@krapao/member/server';
import { staffView } from '@krapao/staff/server';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { type Form, IDENTITY_PHOTO, LIVENESS_FRAME } from '../../contract';
import { keepDraft } from '../application/draft';
import { recordSubmission, vetForm } from '../application/submit';
import { registeredForm } from '../identity';
import { createLink, recordTurns, spendLink } from '../liveness/record-turns';
import { readCase } from '../records';
import { decide, setClaim } from '../review/decide';
import { drawDocument, drawFace } from './drawings';

const HOME = {
  house: '99/1',
  moo: '',
  street: 'ถนนตัวอย่าง',
  postcode: '10330',
  subdistrict: 'ลุมพินี',
  district: 'ปทุมวัน',
  province: 'กรุงเทพมหานคร',
};

const WORK = {
  verified: { occupation: 'freelance', businessType: 'technology' },
  merchant: { occupation: 'owner', company: 'ร้านตัวอย่าง', businessType: 'food' },
  foreigner: { occupation: 'employee', company: 'Sample School', businessType: 'education' },
  corporate: { occupation: 'employee', company: 'บริษัท ตัวอย่าง จำกัด', businessType: 'trade' },
};

async function apply(
  tx: Tx,
  { keys }: Platform,
  library: Library,
  memberId: string,
  answers: Partial<Form>,
): Promise<void> {
  async function upload(purpose: Purpose, key: string, content: Buffer): Promise<string> {
    return (await library.save(within(tx), { purpose, memberId, key, source: [content] })).id;
  }
  const member = await updateMember(tx, memberId, { tier: 'unverified' });
  const known = { ...registeredForm(keys, member), ...answers };
  const inYears = (years: number): string => bangkokDay(addMs(tx.now(), years * 365 * DAY_MS));
  const printed = [
    known.citizenId || known.passportNo,
    `${known.firstNameEn} ${known.lastNameEn}`,
    known.birthDate,
  ];
  const typed = await keepDraft(tx, keys, memberId, {
    ...known,
    consent: true,
    laserCode: 'JT0-0000000-00',
    cardPurpose: 'spending',
    idAddress: HOME,
    currentAddress: HOME,
    livesAtIdAddress: true,
    worksAtHome: true,
    issueDate: inYears(-1),
    expiryDate: inYears(7),
    documentPhoto: await upload(IDENTITY_PHOTO, 'document', await drawDocument(printed)),
    selfie: await upload(IDENTITY_PHOTO, 'selfie', await drawFace('ahead')),
  });

  const { pass, turns } = await spendLink(tx, keys, await createLink(tx, keys, memberId));
  const frames: string[] = [];
  for (const turn of turns) frames.push(await upload(LIVENESS_FRAME, turn, await drawFace(turn)));
  await recordTurns(tx, keys, pass, frames);

  const found = await readCase(tx, memberId);
  await recordSubmission(tx, keys, found, {
    form: await vetForm(tx, keys, found, typed),
    faceScore: null,
  });
}

async function approve(tx: Tx, platform: Platform, memberId: string): Promise<void> {
  const officer = onlyRow(
    await tx.select({ staffId: staffView.id }).from(staffView).where(eq(staffView.username, 'kyc')),
  );
  await setClaim(tx, officer, memberId, true);
  const { revision } = await readCase(tx, memberId);
  await decide(tx, platform, officer, {
    memberId,
    revision,
    decision: { action: 'approve', risk: 'low' },
  });
}

/** Without a LINE account meanwhile, so that news of months ago does not arrive today. */
async function unannounced(tx: Tx, memberId: string, work: () => Promise<void>): Promise<void> {
  const { lineUserId } = await requireMember(tx, memberId);
  await updateMember(tx, memberId, { lineUserId: null });
  await work();
  await updateMember(tx, memberId, { lineUserId });
}

/** The verified demo members each went through the real application, soon after they joined. */
function verifiedSteps(platform: Platform, library: Library): DemoStep[] {
  return Object.entries(WORK).flatMap(([name, work]): DemoStep[] => {
    const memberId = DEMO_MEMBER_IDS[name as keyof typeof WORK];
    return [
      {
        id: `${name}-applies`,
        daysAgo: 119,
        time: '10:00',
        run: (tx) => unannounced(tx, memberId, () => apply(tx, platform, library, memberId, work)),
      },
      {
        id: `${name}-approved`,
        daysAgo: 119,
        time: '14:00',
        run: (tx) => unannounced(tx, memberId, () => approve(tx, platform, memberId)),
      },
    ];
  });
}

/** The town's newest member still waits, so that an officer has a case to try. */
function waitingSteps(platform: Platform, library: Library): DemoStep[] {
  const answers = { ...WORK.verified, citizenId: '1000000009120' };
  return DEMO_TOWN.filter(({ isVerified }) => !isVerified)
    .slice(-1)
    .map(({ id, daysAgo }) => ({
      id: `${id}-applies`,
      daysAgo,
      time: '19:30',
      run: (tx) => unannounced(tx, id, () => apply(tx, platform, library, id, answers)),
    }));
}

export function kycDemo(platform: Platform, library: Library): DemoStep[] {
  return [...verifiedSteps(platform, library), ...waitingSteps(platform, library)];
}
