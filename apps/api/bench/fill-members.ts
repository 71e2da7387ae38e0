import type { Tx } from '@krapao/db';

type Copy = [table: string, onlyWhere: string, columns: Record<string, string>];

const MEMBER = `(9100000000000 + n)::text`;
const MOBILE = `'06' || lpad(n::text, 8, '0')`;
const AT = `timestamptz '2024-01-01' + n * interval '1 minute'`;
const ID = '1000000 + n';
const reference = (letter: string): string => `'${letter}' || lpad(n::text, 19, '0')`;
const oneOf = (words: string[], by: string): string =>
  `(array['${words.join("','")}'])[1 + ${by} % ${words.length}]`;

/** Work that waits for staff is as much at any size, and is the oldest. */
const WAITS = 'n <= 5000 and n % 100 = 0';
/** One in a hundred has each of the rarer endings. */
const statusOf = (usual: string, waiting: string, ...rarer: string[]): string =>
  `case when ${WAITS} then '${waiting}' else
     coalesce((array['${rarer.join("','")}'])[n / 10 % 100], '${usual}') end`;

// A hundredth of the members share each first name, and the last names are nearly all different.
const SYLLABLES = ['สม', 'ชาย', 'ศรี', 'วัน', 'ทอง', 'ดี', 'มณี', 'กุล', 'พร', 'รัตน์'];
const SOUNDS = ['som', 'chai', 'sri', 'wan', 'thong', 'dee', 'manee', 'kul', 'phon', 'rat'];
const spelt = (parts: string[], ...places: number[]): string =>
  places.map((place) => oneOf(parts, `n / ${10 ** place}`)).join(' || ');
const lastName = (parts: string[], rare: string): string =>
  `case n when 4000 then '${rare}' else ${spelt(
    parts.toReversed().map((part) => part.slice(1) || part),
    2,
    3,
    4,
  )} end`;
const NAME = `${spelt(SYLLABLES, 0, 1)} || ' ' || ${lastName(SYLLABLES, 'ฤกษ์งาม')}`;

/** What staff might type. Each finds member 4,000 or their rows, many members, or nobody. */
export const SEARCHES = {
  'a member id': '9100000004000',
  'a mobile': '060-000-4000',
  'a reference': 'P0000000000000004000',
  'a rare name': 'ฤกษ์งาม',
  'a common name': 'สมชาย',
  'no match': 'nobody',
};

const COPIES: Copy[] = [
  [
    'member.members',
    'true',
    {
      id: MEMBER,
      mobile: MOBILE,
      line_user_id: `'U' || n`,
      promotion_code: `'Z' || n`,
      registered_at: AT,
      email: 'null',
      email_verified_at: 'null',
      identity_hash: 'md5(n::text)',
      recommender_id: 'null',
      status: `case when ${WAITS} then 'terminated' when n % 100 = 1 then 'locked' else 'active' end`,
      first_name_th: spelt(SYLLABLES, 0, 1),
      last_name_th: lastName(SYLLABLES, 'ฤกษ์งาม'),
      first_name_en: spelt(SOUNDS, 0, 1),
      last_name_en: lastName(SOUNDS, 'roekngam'),
    },
  ],
  [
    'ledger.accounts',
    'true',
    { id: ID, owner_id: MEMBER, asset: `'baht'`, name: `'card'`, balance: '100', held: '0' },
  ],
  ['ledger.journals', 'true', { id: ID, reference: reference('J'), at: AT, reverses_id: 'null' }],
  [
    'ledger.entries',
    'true',
    { id: `2 * (${ID})`, journal_id: ID, account_id: ID, balance_after: '100', at: AT },
  ],
  [
    'ledger.entries',
    'true',
    {
      id: `2 * (${ID}) + 1`,
      journal_id: ID,
      other_account_id: ID,
      balance_after: 'null',
      at: AT,
      account_id: '(select min(id) from ledger.accounts where owner_id is null)',
    },
  ],
  ['wallet.cards', 'true', { member_id: MEMBER, card_no: `(9e15 + n)::text`, account_id: ID }],
  [
    'kyc.cases',
    'true',
    {
      member_id: MEMBER,
      version: '1',
      status: statusOf('success', 'pending', 'terminate', 'adjust', 'riskChange'),
      due_on: `case when ${WAITS} then '2999-01-01' end`,
      submitted_ms: `extract(epoch from ${AT}) * 1000`,
    },
  ],
  [
    'kyc.submissions',
    'true',
    { member_id: MEMBER, version: '1', identity_hash: 'md5(n::text)', submitted_at: AT },
  ],
  [
    'payments.payments',
    'true',
    {
      id: reference('P'),
      member_id: MEMBER,
      transaction_id: reference('J'),
      opened_at: AT,
      final: 'true',
      status: statusOf('completed', 'waiting', 'timeout', 'cancelled'),
      expires_at: `'2999-01-01'`,
      source: oneOf(['card', 'points', 'promptpay', 'bank_card'], 'n'),
    },
  ],
  [
    'payments.charges',
    'n % 2 = 0',
    { reference: reference('C'), payment_id: reference('P'), created_at: AT, inquire_at: 'null' },
  ],
  [
    'payments.receipts',
    'n % 2 = 0',
    { id: ID, charge_reference: reference('C'), provider_ref: reference('R'), at: AT },
  ],
  [
    'shop.orders',
    'n % 2 = 0',
    {
      id: ID,
      member_id: MEMBER,
      payment_id: reference('P'),
      placed_at: AT,
      status: statusOf('delivered', 'paid', 'cancelled'),
      ship_to: `ship_to || jsonb_build_object('name', ${NAME}, 'phone', ${MOBILE})`,
      tracking: `jsonb_build_object('carrier', 'Post', 'number', 'TH' || n)`,
    },
  ],
  [
    'staff.audit_log',
    'true',
    {
      id: ID,
      at: AT,
      subject: `'member:' || ${MEMBER}`,
      details: `jsonb_build_object('amountSatang', n)`,
      action: oneOf(['member.view', 'kyc.approve', 'member.lock'], 'n'),
    },
  ],
  [
    'wallet.payouts',
    'n % 5 = 0',
    {
      id: reference('W'),
      request_id: 'gen_random_uuid()',
      member_id: MEMBER,
      hold_id: ID,
      created_at: AT,
      status: statusOf('success', 'pending', 'fail', 'fail', 'fail', 'fail', 'fail'),
    },
  ],
  [
    'wallet.payout_accounts',
    'n % 5 = 0',
    {
      id: 'gen_random_uuid()',
      position: ID,
      member_id: MEMBER,
      status: statusOf('approve', 'pending', 'reject', 'reject', 'reject', 'reject', 'reject'),
    },
  ],
  ['home.survey_answers', 'n % 5 = 0', { id: ID, member_id: MEMBER, at: AT }],
  [
    'care.cases',
    'n % 10 = 0',
    {
      id: ID,
      member_id: MEMBER,
      opened_at: AT,
      due_at: `'2999-01-01'`,
      status: statusOf(
        'closed',
        'open',
        'rejected',
        'rejected',
        'rejected',
        'rejected',
        'rejected',
      ),
    },
  ],
  [
    'bills.orders',
    'n % 5 = 0',
    {
      id: reference('B'),
      position: ID,
      member_id: MEMBER,
      payment_id: reference('P'),
      account: MOBILE,
      created_at: AT,
      status: statusOf('success', 'pending', 'fail', 'fail', 'fail', 'fail', 'fail'),
    },
  ],
  [
    'pos.stores',
    'n % 10 = 0',
    {
      id: 'gen_random_uuid()',
      serial: ID,
      owner_id: MEMBER,
      name: NAME,
      verification: `case when ${WAITS} then 'pending' else 'verified' end`,
    },
  ],
];

const COLUMNS = `select attname as name, format_type(atttypid, null) as type from pg_attribute
  where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = ''`;

/** Members `from` to `to`, as altered copies of the demo's rows. For reading only: nothing adds up. */
export async function fillMembers(tx: Tx, from: number, to: number): Promise<void> {
  await tx.query('set local session_replication_role = replica');
  for (const [table, onlyWhere, given] of COPIES) {
    const columns = await tx.query<{ name: string; type: string }>(COLUMNS, [table]);
    const values = columns.map(({ name, type }) =>
      given[name] ? `(${given[name]})::${type}` : `"${name}"`,
    );
    await tx.query(
      `insert into ${table} (${columns.map(({ name }) => `"${name}"`).join()}) overriding system value
       select ${values.join()} from (select * from ${table} limit 1) model, generate_series(${from}, ${to}) n
       where ${onlyWhere}`,
    );
  }
}
