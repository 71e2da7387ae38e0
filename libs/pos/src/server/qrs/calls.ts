import { handle, type Handler } from '@krapao/http';
import { createBill, createStandingQr, deleteQr, listQrs, posterLink } from '../../contract';
import { changeOwnStore, ownStore, withOwnStore } from '../stores/as-owner';
import { currentBills, issueBill, issueStandingQr, withdrawQr } from './issue-qr';
import type { Poster } from '../posters/qr-poster';
import { findStandingQr } from './rows';

export const qrCalls = (poster: Poster): Handler[] => [
  handle(listQrs, async (request) => {
    const { id } = await ownStore(request);
    const standing = await findStandingQr(request.db, id);
    return { standingCode: standing?.code ?? null, bills: await currentBills(request.db, id) };
  }),
  handle(createStandingQr, (request) => withOwnStore(request, issueStandingQr)),
  handle(createBill, (request) =>
    withOwnStore(request, (tx, store) => issueBill(tx, store, request.input)),
  ),
  handle(deleteQr, (request) =>
    changeOwnStore(request, (tx, store) => withdrawQr(tx, store, request.input.code)),
  ),
  handle(posterLink, async (request) =>
    poster.link(request.db.now(), { storeId: (await ownStore(request)).id }),
  ),
];
