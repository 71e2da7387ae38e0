import { isDeepStrictEqual } from 'node:util';
import type { ImportProblem, ImportRemark, ImportReport } from '@krapao/csv';
import { readTable } from '@krapao/csv-reader';
import { onlyRow, type Tx } from '@krapao/db';
import type { ImportRequest } from '@krapao/http';
import { mapInSlices } from '@krapao/load';
import type { Localized } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { inArray } from 'drizzle-orm';
import { type PRODUCT_IMPORT, PRODUCT_LIMITS } from '../../contract/staff-catalogue';
import { type FullProduct, readProducts } from '../catalogue/read-products';
import { chunksOf, lockCatalogue } from '../catalogue/write-products';
import { categories, products, variants } from '../schema';
import { t } from '../texts';
import { applyPlan, type Planned } from './apply-plan';
import { COLUMNS, type ProductRow } from './columns';
import { describeChanges } from './describe-changes';
import { mergeRows, sharedCells, TOO_MANY_VARIANTS } from './merge-rows';

/** The products that the rows name, by code or by SKU. */
async function readNamed(tx: Tx, rows: readonly ProductRow[]): Promise<FullProduct[]> {
  const ids = new Set<number>();
  for (const chunk of chunksOf(rows)) {
    const skus = chunk.map((row) => row.sku);
    const codes = chunk.map((row) => row.code ?? row.sku);
    const named = [
      ...(await tx
        .select({ id: variants.productId })
        .from(variants)
        .where(inArray(variants.sku, skus))),
      ...(await tx.select({ id: products.id }).from(products).where(inArray(products.code, codes))),
    ];
    for (const { id } of named) ids.add(id);
  }

  const found: FullProduct[] = [];
  for (const chunk of chunksOf([...ids]))
    found.push(...(await readProducts(tx, inArray(products.id, chunk))));
  return found;
}

function groupByProduct(
  rows: readonly ProductRow[],
  known: readonly FullProduct[],
  problems: ImportProblem[],
): Map<string, ProductRow[]> {
  const owners = new Map(known.flatMap((one) => one.variants.map(({ sku }) => [sku, one.code])));
  const firstRows = new Map<string, number>();
  const groups = new Map<string, ProductRow[]>();
  for (const row of rows) {
    const owner = owners.get(row.sku);
    const first = firstRows.get(row.sku);
    const code = row.code ?? owner ?? row.sku;
    const refuse = (cause: Localized): number =>
      problems.push({ row: row.row, column: 'sku', cause });
    if (first) refuse(t('import.skuRepeated', { row: first }));
    else if (owner && owner !== code) refuse(t('import.skuTaken', { product: owner }));
    else if (!groups.get(code)?.push(row)) groups.set(code, [row]);
    firstRows.set(row.sku, first ?? row.row);
  }
  return groups;
}

/** Finds a category by either of its names. A new one is made when saving, and is -1 until then. */
async function categoryFinder(tx: Tx): Promise<(name: string, save: boolean) => Promise<number>> {
  const all = await tx.select().from(categories);
  const ids = new Map(
    all.flatMap(({ id, name }) => [name.en, name.th].map((one) => [one.toLowerCase(), id])),
  );
  return async (name, save) => {
    if (save && !ids.has(name.toLowerCase())) {
      const category = { name: { th: name, en: name }, position: 100 };
      ids.set(
        name.toLowerCase(),
        onlyRow(await tx.insert(categories).values(category).returning()).id,
      );
    }
    return ids.get(name.toLowerCase()) ?? -1;
  };
}

/** Counts products, not rows. It never deletes, so sending a file twice is harmless. */
export async function importProducts({
  db,
  caller,
  bytes,
  choices,
  dryRun,
}: ImportRequest<typeof PRODUCT_IMPORT>): Promise<ImportReport> {
  const { rows, problems, layout } = await readTable(bytes, COLUMNS, choices);
  return db.transaction(async (tx) => {
    if (!dryRun) await lockCatalogue(tx);
    const known = await readNamed(tx, rows);
    const byCode = new Map(known.map((product) => [product.code, product]));
    const groups = await mapInSlices(groupByProduct(rows, known, problems), ([code, own]) => {
      const before = byCode.get(code);
      const skus = new Set([...own, ...(before?.variants ?? [])].map(({ sku }) => sku));
      if (skus.size > PRODUCT_LIMITS.variants)
        problems.push({ row: own.at(-1)?.row, cause: TOO_MANY_VARIANTS });
      return { head: { ...sharedCells(own, problems), code }, own, before };
    });

    const save = !dryRun && problems.length === 0;
    const findCategory = await categoryFinder(tx);
    const categoryIds = new Map<string | undefined, number>();
    for (const name of new Set(groups.flatMap(({ head }) => head.category || [])))
      categoryIds.set(name, await findCategory(name, save));
    const plan: Planned[] = [];
    const remarks: ImportRemark[] = [];
    await mapInSlices(groups, ({ head, own, before }) => {
      const draft = mergeRows({ ...head, categoryId: categoryIds.get(head.category) }, own, before);
      if (!isDeepStrictEqual(draft, before)) plan.push({ draft, before });
      remarks.push(...describeChanges(own, before, draft));
    });
    const added = groups.filter(({ before }) => !before).length;
    const details = {
      added,
      changed: plan.length - added,
      unchanged: groups.length - plan.length,
    };
    if (save) {
      await applyPlan(tx, plan);
      await recordAudit(tx, caller, { action: 'shop.import', subject: 'catalogue', details });
    }
    return { ...details, problems, remarks, layout };
  });
}
