import { CSV_TYPE, toCsv } from '@krapao/csv';
import type { Db } from '@krapao/db';
import type { DownloadFile } from '@krapao/http';
import { bangkokDay, formatHundredths } from '@krapao/thai';
import { readProducts } from '../catalogue/read-products';
import { categories } from '../schema';
import { COLUMNS } from './columns';
import { writeMark } from './stock-mark';

const KEYS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

export async function exportProducts(db: Db): Promise<DownloadFile> {
  const names = new Map((await db.select().from(categories)).map(({ id, name }) => [id, name.th]));
  const rows = (await readProducts(db)).flatMap(({ name, description, warning, ...product }) =>
    product.variants.map((variant) => {
      const cells = {
        sku: variant.sku,
        code: product.code,
        nameTh: name.th,
        nameEn: name.en,
        category: names.get(product.categoryId ?? 0),
        optionTh: variant.name.th,
        optionEn: variant.name.en,
        price: formatHundredths(variant.priceSatang),
        stock: String(variant.stock),
        former: variant.formerSatang ? formatHundredths(variant.formerSatang) : '',
        lowStock: variant.lowStock?.toString(),
        listed: product.listed && variant.listed ? 'yes' : 'no',
        descriptionTh: description.th,
        descriptionEn: description.en,
        warningTh: warning?.th,
        warningEn: warning?.en,
        mark: writeMark(variant),
      };
      return KEYS.map((key) => cells[key] ?? '');
    }),
  );
  return {
    name: `products-${bangkokDay(db.now())}.csv`,
    type: CSV_TYPE,
    body: toCsv([KEYS.map((key) => COLUMNS[key].headers[0]), ...rows]),
  };
}
