import { templateOf } from '@krapao/csv-reader';
import { serveImport, type Platform } from '@krapao/http';
import type { ModuleWithPayments, Payments } from '@krapao/payments/server';
import { PEOPLE_IMPORT } from '../contract';
import { attendanceCalls } from './attendance';
import { corporateDemo } from './demo';
import { peopleCalls } from './people/calls';
import { CODE_PURPOSE } from './people/code';
import { COLUMNS } from './people/columns';
import { importPeople } from './people/import';
import { corporatePersonalData } from './personal-data';
import { servePool } from './pool/calls';
import { deliverToPool, poolSeller, type CreditPrice } from './pool/fund';
import { staffCalls } from './staff/calls';

/** Without `price`, a pool cannot be funded. */
export function corporateModule(
  platform: Platform,
  payments: Payments,
  price?: CreditPrice,
): ModuleWithPayments {
  const { keys, publicUrl } = platform;
  const pool = servePool(keys, payments, price);
  return {
    name: 'corporate',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [...peopleCalls(platform), ...pool.calls, ...attendanceCalls, ...staffCalls(keys)],
    routes: serveImport(
      PEOPLE_IMPORT,
      (request) => importPeople(publicUrl, request),
      templateOf(COLUMNS),
    ),
    downloads: pool.downloads,
    workers: [deliverToPool],
    sellers: [poolSeller],
    sealed: { 'corporate.corporates.code_encrypted': CODE_PURPOSE },
    personalData: corporatePersonalData,
    demo: corporateDemo(keys, payments, price),
  };
}
