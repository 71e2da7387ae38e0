/** The stand-in's balance at first, which the demo books as a deposit. */
export const DEMO_PREPAID_SATANG = 100_000_000;

const steps = (from: number, to: number, by: number): number[] =>
  Array.from({ length: (to - from) / by + 1 }, (_, step) => from + step * by);

export interface DemoCompany {
  company_id: string | number;
  company_name: string;
  fee: number;
  minimum_amount: number;
  maximum_amount: number;
  denomination?: { price: number; description: null }[];
  barcode_only?: boolean;
  refs?: { key: string; name: string | null }[];
}

function network(id: string, name: string, prices: number[]): DemoCompany {
  return {
    company_id: id,
    company_name: name,
    fee: 0,
    minimum_amount: Math.min(...prices),
    maximum_amount: Math.max(...prices),
    denomination: prices.map((price) => ({ price, description: null })),
  };
}

function biller(
  id: string | number,
  name: string,
  [fee, least, most]: [number, number, number],
  ...references: string[]
): DemoCompany {
  return {
    company_id: id,
    company_name: name,
    fee,
    minimum_amount: least,
    maximum_amount: most,
    barcode_only: references.length === 0,
    refs: [0, 1, 2].map((place) => ({ key: `ref${place + 1}`, name: references[place] ?? null })),
  };
}

/** In the shape of wePAY's, with its amounts and fees. The last biller is made up, for staff to offer. */
export const DEMO_CATALOGUE = {
  data: {
    mtopup: [
      network('12CALL', 'เอไอเอส', [
        ...steps(10, 100, 10),
        ...steps(150, 500, 50),
        ...steps(600, 1000, 100),
        1500,
      ]),
      network('TRMV', 'ทรูมูฟ เอช', [5, ...steps(10, 1000, 10)]),
      network('HAPPY', 'ดีแทค', [...steps(10, 60, 10), 100, 200, 300, 500, 800]),
    ],
    billpay: [
      biller('MEA', 'การไฟฟ้านครหลวง', [6, 10, 30_000], 'บัญชีแสดงสัญญา', 'เลขที่ใบแจ้งหนี้'),
      biller('PEA', 'การไฟฟ้าส่วนภูมิภาค', [6, 10, 30_000], 'หมายเลขผู้ใช้ไฟฟ้า'),
      biller('MWA', 'การประปานครหลวง', [6, 10, 25_000]),
      biller('PWA', 'การประปาส่วนภูมิภาค', [6, 10, 25_000]),
      biller('TRMV', 'ทรูมูฟ เอช รายเดือน', [0, 89, 20_000], 'เบอร์มือถือ'),
      biller('DTAC', 'ดีแทค รายเดือน', [6, 100, 20_000], 'เบอร์มือถือ'),
      biller('AISFIBRE', 'เอไอเอส ไฟเบอร์', [0, 50, 30_000], 'รหัสลูกค้า'),
      biller('TOT', 'ทีโอที', [6, 10, 30_000], 'รหัสลูกค้า', 'หมายเลขบริการ'),
      biller(1234, 'Sandbox Leasing', [10, 100, 50_000], '<b>Contract</b>'),
    ],
  },
};
