import {
  type BootOptions,
  bootServer,
  type TestServer,
  type WireClient,
} from '@krapao/http/testing';
import type { Callers } from '@krapao/http/testing/access';
import { randomDigits } from '@krapao/keys';
import { ledgerModule } from '@krapao/ledger';
import { messagingModule } from '@krapao/messaging';
import {
  lineMessagingStandIn,
  readInbox,
  smsStandIn,
  smtpStandIn,
} from '@krapao/messaging/stand-in';
import { addStaffOfEachRole } from '@krapao/staff/testing';
import { createMember, DEMO_PIN, memberModule, type NewMember, startSession } from '../server';
import { hashPassword } from '../server/secrets/password';
import { hashSecret } from '../server/secrets/secret';
import { lineLoginStandIn } from '../server/stand-in';
import { issueIdToken } from '../server/stand-in/id-tokens';

export interface TestMember {
  id: string;
  lineUserId: string;
  mobile: string;
  pin: string;
  token: string;
  /** A call under this member's session. */
  call: WireClient['call'];
}

export type Overrides = Partial<
  Omit<NewMember, 'pin' | 'password'> & Record<'pin' | 'password', string>
>;

export interface MemberTestServer extends TestServer {
  /** A verified Thai member who is logged in, unless `overrides` say otherwise. */
  addMember(overrides?: Overrides): Promise<TestMember>;
  /** One caller of each kind, for `describeAccess`. */
  addCallers(): Promise<Callers>;
  idTokenOf(lineUserId: string, claims?: object): Promise<string>;
  /** The member as the app sends their calls: with their LINE account's token beside the session. */
  withIdToken(member: TestMember): Promise<TestMember & { idToken: string }>;
  /** Runs the jobs, then gives the texts of an account's LINE messages, newest first. */
  lineMessagesOf(lineUserId: string): Promise<string[]>;
  smsOf(mobile: string): Promise<string[]>;
  emailsOf(address: string): Promise<string[]>;
  /** The code in the latest SMS or email. */
  otpOf(to: string): Promise<string>;
}

/** Boots a library's modules on top of the ledger, messaging and `member`. */
export async function bootWithMembers(options: BootOptions): Promise<MemberTestServer> {
  const server = await bootServer({
    ...options,
    standIns: [
      lineLoginStandIn,
      lineMessagingStandIn,
      smsStandIn,
      smtpStandIn,
      ...(options.standIns ?? []),
    ],
    modules: (platform) => [
      ledgerModule,
      messagingModule(platform),
      memberModule(platform),
      ...options.modules(platform),
    ],
  });

  async function addMember({
    pin = DEMO_PIN,
    password,
    ...overrides
  }: Overrides = {}): Promise<TestMember> {
    const secrets = {
      pin: await hashSecret(server.keys, pin),
      password: password === undefined ? undefined : await hashPassword(server.keys, password),
    };
    const mobile = overrides.mobile ?? `08${randomDigits(8)}`;
    const lineUserId = overrides.lineUserId ?? `U${mobile}`;
    const { id } = await server.db.transaction((tx) =>
      createMember(tx, server.keys, {
        mobile,
        lineUserId,
        ...secrets,
        tier: 'verified',
        nationality: 'TH',
        firstNameTh: 'ทดสอบ',
        lastNameTh: 'ระบบ',
        firstNameEn: 'Test',
        lastNameEn: 'Member',
        gender: 'F',
        birthDate: '1990-02-01',
        ...overrides,
      }),
    );
    const token = await startSession(server.db, id);
    const call: WireClient['call'] = (called, input, extra) =>
      server.call(called, input, { token, ...extra });
    return { id, lineUserId, mobile, pin, token, call };
  }

  const textsOf = async (standIn: string, to: string): Promise<string[]> =>
    (await readInbox(server.db, standIn, to)).map(({ text }) => text);

  return {
    ...server,
    addMember,
    async addCallers() {
      const { lineUserId, token } = await addMember();
      const hasStaff = server.modules.some(({ name }) => name === 'staff');
      return {
        line: { idToken: await issueIdToken(lineUserId, server.clock.now()) },
        member: { token },
        staff: hasStaff ? await addStaffOfEachRole(server) : undefined,
      };
    },
    idTokenOf: (lineUserId, claims) => issueIdToken(lineUserId, server.clock.now(), claims),
    withIdToken: async (member) => ({
      ...member,
      idToken: await issueIdToken(member.lineUserId, server.clock.now()),
    }),
    async lineMessagesOf(lineUserId) {
      await server.runJobs();
      return textsOf('line-messaging', lineUserId);
    },
    smsOf: (mobile) => textsOf('sms', mobile),
    emailsOf: (address) => textsOf('smtp', address),
    async otpOf(to) {
      const [latest = ''] = await textsOf(to.includes('@') ? 'smtp' : 'sms', to);
      return /\d{6}/.exec(latest)?.[0] ?? '';
    },
  };
}
