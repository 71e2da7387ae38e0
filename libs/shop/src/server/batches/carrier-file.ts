import { toCsv } from '@krapao/csv';
import { formatAddress } from '@krapao/member/contract';
import { COLUMNS } from './columns';
import type { Parcel } from './rows';

const KEYS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

/** A row for each parcel. With its last two columns filled in, it imports as the tracking numbers. */
export function carrierCsv(parcels: readonly Parcel[]): string {
  const rows = parcels.map(({ id, shipTo: { name, phone, address }, delivery, lines }) => {
    const cells = {
      ...address,
      order: String(id),
      recipient: name,
      phone,
      address: formatAddress(address),
      delivery,
      skus: lines.map(({ sku, quantity }) => `${sku} × ${quantity}`).join(', '),
      quantity: String(lines.reduce((sum, line) => sum + line.quantity, 0)),
      carrier: '',
      number: '',
    };
    return KEYS.map((key) => cells[key]);
  });
  return toCsv([KEYS.map((key) => COLUMNS[key].headers[0]), ...rows]);
}
