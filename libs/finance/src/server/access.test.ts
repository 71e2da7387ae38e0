import { describeAccess } from '@krapao/http/testing/access';
import { STAFF_ROLES } from '@krapao/protocol';
import { afterAll } from 'vitest';
import { listMyDocuments } from '../contract';
import { bootBooks } from '../testing';

const server = await bootBooks();
afterAll(() => server.stop());

describeAccess('finance', server, {
  callers: await server.addCallers(),
  roles: [
    [/^finance\/(dashboard|figureRows)$/, STAFF_ROLES],
    [/^wallet\/staff\/|^finance\/|^staff\/approve\//, ['finance']],
  ],
  withoutIds: ['taxDocuments/list'],
  trespasses: {
    async 'a tax document'() {
      const owner = await server.addPayer({ card: 10_700 });
      const stranger = await server.addPayer();
      await server.sell(owner, 10_700, { source: 'card' });
      await server.writeUp();
      const [{ number }] = (await owner.call(listMyDocuments, {})).items;
      const buyer = { name: 'Some One', address: '1 Silom', taxId: '0505599000015', branch: null };
      const attempts = [
        ['taxDocuments/link', { number }],
        ['taxDocuments/makeFull', { number, ...buyer }],
      ];
      return { owner, stranger, attempts };
    },
  },
});
