import type { Engine } from '@krapao/db/testing';
import type { ServerModule } from '@krapao/http';
import { randomDigits } from '@krapao/keys';
import { bootWithMedia, type MediaTestServer } from '@krapao/media/testing';
import type { Overrides, TestMember } from '@krapao/member/testing';
import { staffModule } from '@krapao/staff/server';
import type { TestStaff } from '@krapao/staff/testing';
import { parseCitizenId } from '@krapao/thai';
import * as calls from '../contract';
import { claimCase, decideCase, type Decision, viewCase } from '../contract/review';
import { kycModule } from '../server';
import { kycStandIns } from '../server/stand-in';

type Applicant = TestMember & { form: calls.Form };
type AddApplicant = (answers?: Partial<calls.Form>, member?: Overrides) => Promise<Applicant>;

interface KycTestServer extends MediaTestServer {
  /** A member whose draft is ready to send. */
  applicant: AddApplicant;
  applied: AddApplicant;
  /** Gives the spent pass. */
  recordTurns(token: string): Promise<string>;
  decide(officer: TestStaff, member: TestMember, decision: Decision): Promise<unknown>;
}

export const newCitizenId = (): string => parseCitizenId(`1${randomDigits(12)}`) ?? newCitizenId();

const HOME = {
  house: '1',
  moo: '',
  street: '',
  postcode: '10330',
  subdistrict: 'ลุมพินี',
  district: 'ปทุมวัน',
  province: 'กทม',
};

export async function bootKyc(
  engine?: Engine,
  beside: ServerModule[] = [],
): Promise<KycTestServer> {
  const server = await bootWithMedia({
    engine,
    standIns: kycStandIns,
    modules: (platform) => [staffModule(platform, () => []), kycModule(platform), ...beside],
  });

  async function recordTurns(token: string): Promise<string> {
    const { pass, turns } = await server.call(calls.beginLiveness, { token });
    const frames = await Promise.all(
      turns.map(() => server.upload({ token: pass }, calls.LIVENESS_FRAME)),
    );
    await server.call(calls.finishLiveness, { pass, frames: frames.map(({ id }) => id) });
    return pass;
  }

  const applicant: AddApplicant = async (answers, overrides) => {
    const member = await server.addMember({ tier: 'unverified', ...overrides });
    const form = {
      ...(await member.call(calls.getDraft, {})).form,
      consent: true,
      citizenId: newCitizenId(),
      laserCode: 'JT0123456789',
      issueDate: '1/1/2565',
      expiryDate: '1/1/2599',
      occupation: 'retired',
      cardPurpose: 'spending',
      idAddress: HOME,
      livesAtIdAddress: true,
      ...(overrides?.nationality && { currentAddress: HOME }),
      documentPhoto: (await server.upload(member, calls.IDENTITY_PHOTO)).id,
      selfie: (await server.upload(member, calls.IDENTITY_PHOTO)).id,
      ...answers,
    };
    await member.call(calls.saveDraft, { form });
    await recordTurns((await member.call(calls.createLivenessLink, {})).token);
    return { ...member, form };
  };

  return {
    ...server,
    applicant,
    recordTurns,
    async applied(answers, overrides) {
      const member = await applicant(answers, overrides);
      await member.call(calls.submitApplication, { form: member.form });
      return member;
    },
    async decide(officer, { id: memberId }, decision) {
      await officer.call(claimCase, { memberId, claimed: true });
      const { revision } = await officer.call(viewCase, { memberId });
      return officer.call(decideCase, { memberId, revision, decision });
    },
  };
}
