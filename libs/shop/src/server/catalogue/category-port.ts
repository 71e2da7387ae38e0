import type { Queryable } from '@krapao/db';
import type { Localized } from '@krapao/protocol';
import { categories } from '../schema';

/** What `loyalty` needs to aim a campaign at categories. */
export const shopCategories = {
  list: (db: Queryable): Promise<{ id: number; name: Localized }[]> =>
    db
      .select({ id: categories.id, name: categories.name })
      .from(categories)
      .orderBy(categories.position),

  /** Takes and gives SQL: the share, from 0 to 1, of an order's kept goods that is in the categories. */
  shareOfOrder: (sellerRef: string, categoryIds: string): string => `(
    select coalesce(sum(kept) filter (where product.category_id = any(${categoryIds})) / nullif(sum(kept), 0), 0)
    from shop.orders sold
    cross join jsonb_to_recordset(sold.lines) as line ("productId" bigint, quantity int, returned int, "unitSatang" numeric)
    cross join lateral (select (line.quantity - line.returned) * line."unitSatang" as kept) worth
    left join shop.products product on product.id = line."productId"
    where sold.id = (${sellerRef})::bigint)`,
};
