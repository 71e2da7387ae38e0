import { bootServer } from '@krapao/http/testing';
import { describeAccess, observe, under } from '@krapao/http/testing/access';
import { STAFF_ROLES } from '@krapao/protocol';
import { afterAll, expect, test } from 'vitest';
import { listAlerts } from '../contract';
import { addStaffOfEachRole } from '../testing';
import { alertStaff, staffModule } from '.';

const server = await bootServer({ modules: (platform) => [staffModule(platform, () => [])] });
afterAll(() => server.stop());
const staff = await addStaffOfEachRole(server);

describeAccess('staff', server, {
  callers: { staff },
  open: under('staff', 'login', 'invitation', 'acceptInvitation'),
  roles: [
    [/^staff\/(logout|me|changePassword|(waitingA|a)pprovals|declineApproval)$/, STAFF_ROLES],
    [/^staff\/(alerts|openAlerts|acknowledgeAlert|export|waitingWork|search)$/, STAFF_ROLES],
    [/^staff\//, ['admin']],
  ],
  withoutIds: ['staff/login'],
  // Holding the secret is the permission.
  shared: under('staff', 'invitation', 'acceptInvitation'),
});

test('staff without the role cannot see or close an alert', async () => {
  const alert = { kind: 'test', subject: 'a', text: { th: 'ก', en: 'A' }, roles: ['support'] };
  await server.db.transaction((tx) => alertStaff(tx, alert));
  const [{ id: alertId }] = (await staff.support.call(listAlerts, {})).items;

  expect((await staff.shop.call(listAlerts, {})).items).toEqual([]);
  expect(await observe(server, staff.shop, 'staff/acknowledgeAlert', { alertId })).toEqual({
    answer: 'not_found',
    changed: [],
  });
});
