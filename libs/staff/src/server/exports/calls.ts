import { Readable } from 'node:stream';
import type { Db } from '@krapao/db';
import {
  defineDownload,
  type Download,
  handle,
  type Handler,
  type ServerModule,
} from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { Localized } from '@krapao/protocol';
import { defineSetting, readSetting } from '@krapao/settings';
import { localize } from '@krapao/texts';
import { requestExport } from '../../contract/exports';
import { onApproval } from '../approvals/on-approval';
import { defineApproval, requestApproval } from '../approvals/request-approval';
import { takePermission } from '../approvals/take-permission';
import { recordAudit } from '../audit/record-audit';
import { t } from '../texts';
import { type ExportOrder, pagesOf, requireList } from './pages';
import { maskedJson, namesMoreThan } from './personal';

export const exportLimit = defineSetting({
  key: 'staff.exportLimit',
  kind: 'count',
  label: t('settings.exportLimit'),
  initial: 1000,
  range: [0, 10_000],
});

const largeExport = defineApproval<object>({ kind: 'staff.export', roles: ['admin'] });

/** One that is cut short is not valid JSON, and so cannot pass for the whole. */
async function* asJsonArray(pages: AsyncIterable<unknown[]>): AsyncIterable<string> {
  let separator = '';
  yield '[';
  for await (const page of pages) {
    if (page.length === 0) continue;
    yield separator + page.map(maskedJson).join(',\n');
    separator = ',\n';
  }
  yield ']';
}

function describeFilters(filters: ExportOrder['filters']): Localized {
  const given = Object.entries(filters).filter(([, value]) => value && typeof value !== 'object');
  const words = given.map(([name, value]) => `${name}: ${String(value)}`).join(', ');
  return words ? localize(() => words) : t('exports.unfiltered');
}

export function listExports(
  keys: Keys,
  allModules: () => readonly ServerModule[],
): { calls: Handler[]; file: Download<ExportOrder> } {
  const pages = (db: Db, order: ExportOrder): AsyncIterable<unknown[]> =>
    pagesOf(db, keys, requireList(allModules(), order), order);

  const file = defineDownload<ExportOrder>(keys, 'staff/exportFile', async (db, order) => ({
    name: 'export.json',
    type: 'application/json',
    body: Readable.from(asJsonArray(pages(db, order)), { objectMode: false }),
  }));

  const request = handle(requestExport, async ({ db, caller, input }) => {
    const order = { ...input, caller };
    const limit = await readSetting(db, exportLimit);
    const isLarge = await namesMoreThan(limit, pages(db, order));
    // An approval is for these very filters. A search may hold an identity number, so they are hashed.
    const subject = `list:${input.list}:${keys.hash('export', JSON.stringify(input.filters)).slice(0, 12)}`;
    return db.transaction(async (tx) => {
      if (isLarge && !(await takePermission(tx, caller, largeExport, subject))) {
        const filters = describeFilters(input.filters);
        const summary = t('exports.large', { list: input.list, filters, limit });
        await requestApproval(tx, keys, caller, largeExport, { subject, summary, data: {} });
        return { awaitsApproval: true, link: null };
      }
      await recordAudit(tx, caller, { action: 'staff.download', subject });
      return { awaitsApproval: false, link: file.link(tx.now(), order) };
    });
  });

  return { file, calls: [request, onApproval(keys, largeExport, async () => undefined)] };
}
