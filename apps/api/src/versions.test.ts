import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { addStaff } from '@krapao/staff/testing';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn],
  withDemoData: true,
});
afterAll(() => server.stop());
const admin = await addStaff(server, 'admin');

const EDIT = /\/(save|edit|change|set|update|rename|suspend)([A-Z]\w*)?$/;
/** Each sets one value, which its dialog shows and nothing else depends on. */
const OVERWRITE_NOTHING = [
  'staff/changePassword',
  'finance/setAccountCode',
  'staff/setEnabled',
  'webkyc/review/setHoliday',
];

const callsOf = ({ calls = [] }) => calls.map(({ call }) => call);
const edits = server.modules.flatMap((module) =>
  callsOf(module)
    .filter(({ access, readOnly, path }) => access === 'staff' && !readOnly && EDIT.test(path))
    .filter(({ path }) => !OVERWRITE_NOTHING.includes(path))
    .map((call) => ({ path: call.path, call, module })),
);

function* versioned(data) {
  if (typeof data !== 'object' || data === null) return;
  if (typeof data.version === 'string') yield data;
  else for (const part of Object.values(data)) yield* versioned(part);
}

/** What the module's lists give, under the names that an edit takes. */
async function recordsFor({ call, module }) {
  const records = [];
  for (const { path, readOnly } of callsOf(module)) {
    if (readOnly) records.push(...versioned((await server.send(path, {}, admin)).data));
  }
  return records
    .map((record) => ({ staffId: record.id, ...record }))
    .filter((record) => call.input.safeParse(record).success);
}

test.each(edits)('$path refuses a stale version, and takes the one that was read', async (edit) => {
  expect(edit.call.input.shape).toHaveProperty('version');
  const [record] = await recordsFor(edit);
  expect(record, 'The demo needs a record that a list gives with its `version`').toBeDefined();
  const codeOf = async (version) =>
    (await server.send(edit.path, { ...record, version }, admin)).code;
  expect(await codeOf('stale')).toBe('stale_version');
  expect(await codeOf(record.version)).not.toBe('stale_version');
});
