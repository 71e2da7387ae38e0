import type { BootOptions } from '@krapao/http/testing';
import type { TestMember } from '@krapao/member/testing';
import { type Coupons, issuerSettings } from '@krapao/payments/server';
import { bootWithPayments, type Payer, type PaymentsTestServer } from '@krapao/payments/testing';
import type { CallInput, CallOutput } from '@krapao/protocol';
import { addStaff } from '@krapao/staff/testing';
import { getProduct, placeOrder, type Product, quoteCart, saveShipAddress } from '../contract';
import { saveProduct } from '../contract/staff-catalogue';
import { shopModule } from '../server';

export const ADDRESS = {
  house: '9/1',
  moo: '',
  street: 'ถนนสีลม',
  subdistrict: 'สีลม',
  district: 'บางรัก',
  province: 'กรุงเทพมหานคร',
  postcode: '10500',
};

type Buyer = Payer & { shipAddressId: number };
type Stocked = Product & { variantId: number; code: string };

export interface ShopTestServer extends PaymentsTestServer {
  staff: Awaited<ReturnType<typeof addStaff>>;
  /** With one variant. */
  addProduct(
    priceSatang: number,
    stock: number,
    more?: Partial<CallInput<typeof saveProduct>>,
  ): Promise<Stocked>;
  /** With ฿5,000 on the card, 5,000 points and an address. */
  addBuyer(): Promise<Buyer>;
  stockOf(product: Stocked): Promise<number | undefined>;
  /** Orders one of each product, or as many as said, at the quoted prices. */
  order(
    buyer: Buyer,
    items: (Stocked & { quantity?: number })[],
    more?: Partial<CallInput<typeof placeOrder>>,
  ): Promise<CallOutput<typeof placeOrder>>;
}

export async function bootShop({
  coupons,
  ...options
}: Pick<BootOptions, 'engine'> & { coupons?: Coupons } = {}): Promise<ShopTestServer> {
  const server = await bootWithPayments({
    ...options,
    modules: (platform, payments) => [
      shopModule(
        platform,
        payments,
        async () => ({
          satangPerPoint: 100,
          cashbackBasisPoints: 200,
        }),
        coupons,
      ),
    ],
  });
  await server.set(issuerSettings.sellerName, 'บริษัท ทดสอบ จำกัด');
  await server.set(issuerSettings.sellerAddress, '1 ถนนสีลม กรุงเทพมหานคร 10500');
  await server.set(issuerSettings.sellerTaxId, '0-1055-99000-01-9');
  const staff = await addStaff(server, 'shop');
  const blank = { th: '', en: '' };
  const addAddress = (member: TestMember): Promise<{ id: number }> =>
    member.call(saveShipAddress, {
      name: 'สมใจ ใจดี',
      phone: '02 123 4567',
      address: ADDRESS,
      label: '',
      isDefault: true,
    });
  let count = 0;

  return {
    ...server,
    staff,
    async addProduct(priceSatang, stock, more) {
      const code = `P${++count}`;
      const { id } = await staff.call(saveProduct, {
        code,
        categoryId: null,
        description: blank,
        warning: null,
        pictureIds: [],
        name: { th: `สินค้า ${code}`, en: `Item ${code}` },
        listed: true,
        variants: [{ sku: code, name: blank, priceSatang, stock, listed: true }],
        ...more,
      });
      const product = await server.call(getProduct, { id });
      return { ...product, code, variantId: product.variants[0]?.id ?? 0 };
    },
    async addBuyer() {
      const payer = await server.addPayer({ card: 500_000, points: 500_000 });
      return { ...payer, shipAddressId: (await addAddress(payer)).id };
    },
    stockOf: async ({ id }) => (await server.call(getProduct, { id })).variants[0]?.stock,
    async order({ shipAddressId, ...buyer }, items, more) {
      const lines = items.map(({ variantId, quantity = 1 }) => ({ variantId, quantity }));
      const quote = await server.call(quoteCart, { lines, delivery: 'standard' });
      return buyer.call(placeOrder, {
        ...quote,
        delivery: 'standard',
        shipAddressId,
        pinCode: '258046',
        ...more,
      });
    },
  };
}
