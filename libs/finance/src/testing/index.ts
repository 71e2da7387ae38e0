import type { ImportReply } from '@krapao/csv';
import type { BootOptions } from '@krapao/http/testing';
import { issuerSettings } from '@krapao/payments/server';
import { bootWithPayments, type PaymentsTestServer } from '@krapao/payments/testing';
import { urlPathOf } from '@krapao/protocol';
import { addStaff } from '@krapao/staff/testing';
import { STATEMENT_IMPORT } from '../contract';
import { financeModule } from '../server';

export interface BooksTestServer extends PaymentsTestServer {
  finance: Awaited<ReturnType<typeof addStaff>>;
  /** Runs the jobs that issue tax documents and add up the days. */
  writeUp(): Promise<void>;
  importStatement(file: string | Uint8Array<ArrayBuffer>, query?: string): Promise<ImportReply>;
}

export async function bootBooks({
  engine,
}: Pick<BootOptions, 'engine'> = {}): Promise<BooksTestServer> {
  const server: PaymentsTestServer = await bootWithPayments({
    engine,
    modules: (platform) => [financeModule(platform, { allModules: () => server.modules })],
  });
  await server.set(issuerSettings.sellerName, 'บริษัท ทดสอบ จำกัด');
  await server.set(issuerSettings.sellerAddress, '1 ถนนสีลม กรุงเทพมหานคร 10500');
  await server.set(issuerSettings.sellerTaxId, '0105599000019');
  const books: BooksTestServer = {
    ...server,
    finance: await addStaff(server, 'finance'),
    async writeUp() {
      await server.runSchedule('finance.write-up-tax');
      await server.runSchedule('finance.write-up-totals');
    },
    async importStatement(body, query = 'save=true') {
      const headers = { authorization: `Bearer ${books.finance.token}` };
      const reply = await fetch(`${server.url}${urlPathOf(STATEMENT_IMPORT.path)}?${query}`, {
        method: 'POST',
        headers,
        body,
      });
      return ((await reply.json()) as { data: ImportReply }).data;
    },
  };
  return books;
}
