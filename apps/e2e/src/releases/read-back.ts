import { createHash } from 'node:crypto';
import { PIN, send } from '@krapao/journey';

const MEMBERS = ['verified', 'merchant', 'unverified', 'foreigner', 'corporate'];

export interface Session {
  token: string;
}

export async function logInMember(url: string, who: string): Promise<Session> {
  const body = new URLSearchParams({ userId: `demo-${who}` });
  const issued = await fetch(`${url}/sandbox/api/id-token`, { method: 'POST', body });
  return send(url, 'authentication/login', { pinCode: PIN }, (await issued.json()) as object);
}

/** A code works once, so the recording takes the current one and leaves the next for a test. */
type CodeKind = 'code' | 'nextCode';

export async function logInByCode(
  url: string,
  username: string,
  kind: CodeKind = 'nextCode',
): Promise<Session> {
  const logins = (await (await fetch(`${url}/sandbox/api/staff`)).json()) as DemoStaffLogin[];
  const login = logins.find((one) => one.username === username);
  return send(url, 'staff/login', { username, password: login?.password, code: login?.[kind] }, {});
}

type DemoStaffLogin = Record<'username' | 'password' | CodeKind, string>;
type Row = Record<string, unknown>;

const pick = (rows: Row[], ...fields: string[]): Row[] =>
  rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]])));

async function hashOf(url: string, path: unknown): Promise<string> {
  const response = await fetch(url + String(path));
  if (!response.ok) throw new Error(`${String(path)} gave ${response.status}.`);
  return createHash('sha256')
    .update(Buffer.from(await response.arrayBuffer()))
    .digest('hex');
}

/** What members and staff see of what was stored, leaving out whatever changes with the date. */
export async function readBack(url: string, codeKind?: CodeKind): Promise<Row> {
  const seen: Row = {};
  for (const who of MEMBERS) {
    const session = await logInMember(url, who);
    const ask = (path: string): Promise<Row> => send(url, path, {}, session);
    const list = async (path: string): Promise<Row[]> => (await ask(path)).items as Row[];
    const card = await ask('wallet/card');
    const history = card.cardNo ? await list('wallet/history') : [];
    const photos = await list('gallery/items');
    seen[who] = {
      profile: pick(
        [await ask('linepx/member/profile')],
        'memberId',
        'name',
        'mobileNo',
        'promotionCode',
      ),
      card: pick([card], 'cardNo', 'ledgerSatang'),
      points: pick([await ask('points/balance')], 'ledgerHundredths'),
      pointTotals: await ask('points/totals'),
      history: pick(history, 'transactionId', 'type', 'status', 'amountSatang', 'feeSatang', 'at'),
      orders: pick(await list('checkout/orders'), 'id', 'totalSatang'),
      photos: await Promise.all(photos.map(({ full }) => hashOf(url, full))),
    };
  }

  const officer = await logInByCode(url, 'kyc', codeKind);
  const identity = await send<Row>(
    url,
    'webkyc/review/case',
    { memberId: '9000000000001' },
    officer,
  );
  seen.identity = { form: identity.form, selfie: await hashOf(url, (identity.selfie as Row).full) };
  return seen;
}
