import type { OutsideService } from '@krapao/http';
import { formatBaht } from '@krapao/thai';
import { wePay, WEPAY_URL } from './wepay';

export const supplierService: OutsideService = {
  name: 'wepay',
  variable: 'WEPAY_PASSWORD',
  without: 'nobody can top up a phone or pay a bill',
  connect(env) {
    const supplier = wePay(env);
    if (!supplier.url) return undefined;
    return async () => {
      const [{ satang, code }, products] = await Promise.all([
        supplier.balance(),
        supplier.catalogue(),
      ]);
      if (satang === undefined)
        throw new Error(
          `wePAY did not give our balance (${code}). Check the login, and that this server’s IP address is registered with it.`,
        );
      if (!products) throw new Error('wePAY’s catalogue could not be read.');
      return `It took our login. The balance is ${formatBaht(satang)}, and it lists ${products.length} networks and billers.`;
    };
  },
  moneyUrl: (env) => (env.WEPAY_PASSWORD ? env.WEPAY_URL || WEPAY_URL : undefined),
};
