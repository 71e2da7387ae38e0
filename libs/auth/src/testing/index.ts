import type { Engine } from '@krapao/db/testing';
import type { ServerModule } from '@krapao/http';
import type { WireClient } from '@krapao/http/testing';
import { randomDigits } from '@krapao/keys';
import { parseAnyMobile } from '@krapao/member/contract';
import { updateMember } from '@krapao/member/server';
import {
  bootWithMembers,
  type MemberTestServer,
  type Overrides,
  type TestMember,
} from '@krapao/member/testing';
import type { CallOutput } from '@krapao/protocol';
import { maskMobile, MINUTE_MS, parseCitizenId } from '@krapao/thai';
import { requestMobileOtp, requestOtp, verifyMobileOtp, verifyOtp } from '../contract';
import { authModule } from '../server';

export const PASSWORD = 'Correct horse 7';
export const NEW_PIN = '739164';
/** The right answer for a member made by `addMember`. */
export const ANSWER = { gender: 'F', birthDateLocal: '25330201' } as const;

interface Guest extends WireClient {
  lineUserId: string;
}
type Visitor = Guest & CallOutput<typeof verifyMobileOtp> & { mobile: string };

interface AuthTestServer extends MemberTestServer {
  /** A LINE account with no session. A new one unless named. */
  guest(lineUserId?: string): Guest;
  /** A new LINE account that has passed the OTP of `mobile`. */
  visitor(mobile?: string): Promise<Visitor>;
  addOldMember(overrides?: Overrides): Promise<TestMember>;
  /** Steps 1 and 2 of a PIN reset, a minute from now. */
  passOtp(caller: Pick<WireClient, 'call'>, member: TestMember): Promise<void>;
}

export const newMobile = (): string => `09${randomDigits(8)}`;

export function newCitizenId(): string {
  return parseCitizenId(`3${randomDigits(12)}`) ?? newCitizenId();
}

/** A valid application of a Thai citizen. */
export function applicationOf({ mobileProof }: Visitor, overrides: object = {}): object {
  return {
    mobileProof,
    kind: 'citizen',
    identity: newCitizenId(),
    gender: 'M',
    firstNameTh: 'สมชาย',
    lastNameTh: 'ใจดี',
    firstNameEn: 'Somchai',
    lastNameEn: 'Jaidee',
    birthDate: '1985-04-13',
    email: 'somchai@example.com',
    password: PASSWORD,
    language: 'en',
    acceptsTerms: true,
    ...overrides,
  };
}

export async function bootAuth(
  engine?: Engine,
  listeners: ServerModule[] = [],
): Promise<AuthTestServer> {
  const server = await bootWithMembers({
    engine,
    modules: (platform) => [authModule(platform), ...listeners],
  });

  function guest(lineUserId = `U${randomDigits(12)}`): Guest {
    const options = async (): Promise<object> => ({ idToken: await server.idTokenOf(lineUserId) });
    return {
      lineUserId,
      call: async (call, input) => server.call(call, input, await options()),
      send: async (path, payload) => server.send(path, payload, await options()),
    };
  }

  return {
    ...server,
    guest,
    async visitor(mobile = newMobile()) {
      const account = guest();
      const { otpRef } = await account.call(requestMobileOtp, { mobile, language: 'en' });
      const otpPin = await server.otpOf(parseAnyMobile(mobile) ?? '');
      return {
        ...account,
        mobile,
        ...(await account.call(verifyMobileOtp, { mobile, otpRef, otpPin })),
      };
    },
    async addOldMember(overrides) {
      const member = await server.addMember(overrides);
      await server.db.transaction((tx) => updateMember(tx, member.id, { lineUserId: null }));
      return member;
    },
    async passOtp(caller, { id: memberId, mobile }) {
      server.clock.advance(MINUTE_MS);
      const { OTP_ref: otpRef } = await caller.call(requestOtp, { memberId });
      const otpPin = await server.otpOf(mobile);
      await caller.call(verifyOtp, { memberId, mobile: maskMobile(mobile), otpRef, otpPin });
    },
  };
}
