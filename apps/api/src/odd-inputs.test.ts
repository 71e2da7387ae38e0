import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { DEMO_MEMBER_IDS, DEMO_PIN, startSession } from '@krapao/member/server';
import { issueIdToken, lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { addStaff } from '@krapao/staff/testing';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn],
  withDemoData: true,
});
afterAll(() => server.stop());

const SEED = Number(process.env.SEED ?? 18);
const INPUTS_A_CALL = Number(process.env.INPUTS ?? 6);

const TEXTS = [
  'a',
  'ทดสอบ',
  '\'"\\%_:*&|!(',
  '𝐀👩🏽‍🍳',
  '__proto__',
  '1e999',
  '-1',
  '0',
  '9'.repeat(19),
  '0000-01-01',
  ' ',
];
const BROKEN = ['\0', '\ud800'];
const NUMBERS = [0, 1, 2, -1, 100, 2 ** 15, 2 ** 31, 1e12, 2 ** 53 - 1, 1 - 2 ** 53];
const DAYS = ['0000-01-01', '0001-01-01', '1969-12-31', '2000-01-01', '2999-12-31', '9999-12-31'];
const FORMATS = {
  date: fc.constantFrom(...DAYS),
  'date-time': fc.constantFrom(
    ...DAYS.flatMap((day) => [`${day}T00:00:00+23:59`, `${day}T23:59:59Z`]),
  ),
  uuid: fc.uuid({ version: 4 }),
};
const FIXED = { pinCode: [DEMO_PIN], month: ['0000-01', '9999-12', '2026-01'] };
const NAMES_A_RECORD = /^(id|code|key|version|revision)$|[a-z]Id$/;

function textsOf({ format, pattern, maxLength = 300 }) {
  if (FORMATS[format]) return FORMATS[format];
  const odd = fc.constantFrom(...TEXTS, 'ก'.repeat(maxLength), DEMO_MEMBER_IDS.corporate);
  try {
    return pattern ? fc.oneof(fc.stringMatching(new RegExp(pattern)), odd) : odd;
  } catch {
    // fast-check cannot write to every pattern.
    return odd;
  }
}

function valuesOf(schema, known, name) {
  const { type, properties = {}, required = [], minimum = -Infinity, maximum = Infinity } = schema;
  if (FIXED[name]) return fc.constantFrom(...FIXED[name]);
  const real = known[name] ?? (/Id$/.test(name) && known.id);
  if (real)
    return fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...real) },
      { weight: 1, arbitrary: valuesOf(schema, known) },
    );
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.anyOf ?? schema.oneOf)
    return fc.oneof(...(schema.anyOf ?? schema.oneOf).map((one) => valuesOf(one, known)));
  if (type === 'null') return fc.constant(null);
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer' || type === 'number') {
    const odd = type === 'number' ? [...NUMBERS, 1e308, 5e-324] : NUMBERS;
    return fc.constantFrom(...odd.map((one) => Math.min(maximum, Math.max(minimum, one))));
  }
  if (type === 'array') {
    if (schema.prefixItems)
      return fc.tuple(...schema.prefixItems.map((one) => valuesOf(one, known)));
    const minLength = schema.minItems ?? 0;
    return fc.array(valuesOf(schema.items, known), {
      minLength,
      maxLength: Math.min(schema.maxItems ?? 9, minLength + 2),
    });
  }
  if (type !== 'object') return textsOf(schema);
  const fields = Object.entries(properties).map(([key, one]) => [key, valuesOf(one, known, key)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: required });
}

/** Inputs that the schema takes, and then one of them with a character that no text may hold. */
function inputsOf(call, known) {
  const schema = z.toJSONSchema(call.input, { io: 'input', unrepresentable: 'any' });
  const drawn = fc.sample(valuesOf(schema, known), { seed: SEED, numRuns: 40 * INPUTS_A_CALL });
  const taken = drawn.filter((input) => call.input.safeParse(input).success);
  const texts = [...new Set([...taken, drawn[0]].map((input) => JSON.stringify(input)))].slice(
    0,
    INPUTS_A_CALL,
  );
  const broken = texts[0].replace(
    /":"/,
    `":${JSON.stringify(BROKEN[call.path.length % 2]).slice(0, -1)}`,
  );
  return [...new Set([...texts, broken])].map((text) => JSON.parse(text));
}

async function callerOf({ access }) {
  // An earlier call may have ended the session, or used up a minute's limit.
  if (access === 'staff') return addStaff(server, 'admin');
  await server.db.query('delete from http.minute_counters');
  await server.db.query('delete from http.rate_counters');
  if (access === 'line')
    return { idToken: await issueIdToken('demo-verified', server.clock.now()) };
  return { token: await startSession(server.db, DEMO_MEMBER_IDS.merchant) };
}

/** The ids that a module's lists give, so that an input gets past the first check to the code that stores it. */
async function idsFor(reads) {
  const known = {};
  const caller = reads[0] && (await callerOf(reads[0]));
  for (const { path } of reads) {
    JSON.stringify((await server.send(path, { search: '' }, caller)).data, (name, value) => {
      if (NAMES_A_RECORD.test(name) && value && typeof value !== 'object')
        (known[name] ??= []).push(value);
      return value;
    });
  }
  return known;
}

const cases = [];
for (const { calls: handlers = [] } of server.modules) {
  for (const isStaff of [true, false]) {
    const calls = handlers
      .map(({ call }) => call)
      .filter(({ access }) => (access === 'staff') === isStaff);
    const known = await idsFor(
      calls.filter(({ readOnly, access }) => readOnly && access !== 'line'),
    );
    known.memberId = [isStaff ? DEMO_MEMBER_IDS.corporate : DEMO_MEMBER_IDS.merchant];
    cases.push(...calls.map((call) => ({ path: call.path, call, known })));
  }
}

test.each(cases)('$path answers odd inputs without failing', async ({ call, known }) => {
  const caller = await callerOf(call);
  const failed = [];
  for (const input of inputsOf(call, known)) {
    const { httpStatus } = await server.send(call.path, input, caller);
    if (httpStatus === 500)
      failed.push({
        input,
        log: server.logs.splice(0).findLast((line) => line.includes('"level":50')),
      });
  }
  expect(failed).toEqual([]);
});
