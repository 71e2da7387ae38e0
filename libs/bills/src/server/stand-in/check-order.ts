import { DEMO_CATALOGUE, type DemoCompany } from '../demo-catalogue';

export type Fields = Record<string, string | undefined>;
export type Refusal = { code: string; desc: string };

const MOBILE = /^0[689]\d{8}$/;
const ANY = /^[0-9A-Za-z]{1,20}$/;

/** Of typed bills. Written apart from the adapter's, so that each checks the other. */
const REFERENCES: Record<string, RegExp[]> = {
  MEA: [/^\d{9}$/, /^\d{11}$/],
  PEA: [/^\d{12}$/],
  TRMV: [MOBILE],
  DTAC: [MOBILE],
  AISFIBRE: [/^\d{10}$/],
};

function faultInBill(company: DemoCompany, fields: Fields, satang: number): Refusal | undefined {
  const barcode = fields.pay_to_barcode1;
  if (barcode !== undefined || company.barcode_only) {
    const [, amount] = /^\|\d{15}\r\w{1,20}\r\w{0,20}\r(\d+)$/.exec(barcode ?? '') ?? [];
    if (!amount) return { code: '30013', desc: 'Invalid barcode' };
    return [0, satang].includes(Number(amount))
      ? undefined
      : { code: '30018', desc: 'Amount is not as billed' };
  }
  const place = (company.refs ?? []).findIndex(({ key, name }, index) => {
    const form = REFERENCES[company.company_id]?.[index] ?? ANY;
    return name !== null && !form.test(fields[`pay_to_${key}`] ?? '');
  });
  return place < 0 ? undefined : { code: String(30_009 + place), desc: `Invalid ref${place + 1}` };
}

/** What an order costs us, or why wePAY would refuse it. */
export function checkOrder(
  type: 'mtopup' | 'billpay',
  fields: Fields,
): Refusal | { costSatang: number } {
  const { dest_ref = '', resp_url = '', pay_to_amount = '', pay_to_ref1 = '' } = fields;
  if (!ANY.test(dest_ref)) return { code: '30006', desc: 'Invalid dest_ref' };
  if (!/^https?:/.test(resp_url) || !URL.canParse(resp_url))
    return { code: '30005', desc: 'Invalid resp_url' };
  const company = DEMO_CATALOGUE.data[type].find(
    ({ company_id }) => String(company_id) === fields.pay_to_company,
  );
  if (!company) return { code: '30008', desc: 'Invalid company' };

  const baht = Number(pay_to_amount);
  const isSold =
    /^\d+\.\d\d$/.test(pay_to_amount) &&
    baht >= company.minimum_amount &&
    baht <= company.maximum_amount &&
    (company.denomination?.some(({ price }) => price === baht) ?? true);
  if (!isSold) return { code: '30007', desc: 'Invalid amount' };

  const satang = Math.round(baht * 100);
  if (type === 'mtopup' && !MOBILE.test(pay_to_ref1))
    return { code: '30009', desc: 'Invalid ref1' };
  const fault = type === 'billpay' ? faultInBill(company, fields, satang) : undefined;
  return fault ?? { costSatang: satang + company.fee * 100 };
}
