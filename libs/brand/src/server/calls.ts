import { lockName, type Queryable, type Tx } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import type { Library } from '@krapao/media/server';
import { DEFAULT_BRAND, type ParsedInput } from '@krapao/protocol';
import { defineVersions, recordAudit } from '@krapao/staff/server';
import { desc } from 'drizzle-orm';
import { brandErrors, contrastsOf, getBrand, paletteOf, saveBrand } from '../contract';
import { BRAND_CHANGED, loadBrandHistory } from './history';
import { logoFrom, logoPath, type Logo } from './logos';
import { brands, logos } from './schema';

type Chosen = Omit<typeof brands.$inferSelect, 'id' | 'since'>;

const versions = defineVersions((chosen: Chosen) => chosen);

async function readChosen(db: Queryable): Promise<Chosen> {
  const [latest] = await db.select().from(brands).orderBy(desc(brands.id)).limit(1);
  const { name, card, points, primary, secondary, logoId } = latest ?? {
    ...DEFAULT_BRAND,
    ...DEFAULT_BRAND.colors,
    logoId: null,
  };
  return { name, card, points, primary, secondary, logoId };
}

async function changeBrand(
  tx: Tx,
  caller: StaffCaller,
  { version, logoFileId, ...choice }: ParsedInput<typeof saveBrand>,
  logo: Logo | undefined,
): Promise<void> {
  await lockName(tx, 'brand');
  const before = await readChosen(tx);
  versions.require(before, version);
  if (logo) await tx.insert(logos).values(logo).onConflictDoNothing();
  const after = {
    ...choice,
    logoId: logoFileId === undefined ? before.logoId : (logo?.id ?? null),
  };
  await tx.insert(brands).values({ ...after, since: tx.now() });
  await recordAudit(tx, caller, {
    action: 'brand.save',
    subject: 'brand',
    details: { before, after },
  });
  tx.signal(BRAND_CHANGED);
}

export const brandCalls = (library: Library): Handler[] => [
  handle(getBrand, async ({ db }) => {
    const chosen = versions.addTo(await readChosen(db));
    return { ...chosen, logo: chosen.logoId && logoPath(chosen.logoId) };
  }),

  handle(saveBrand, async ({ db, caller, input }) => {
    const faint = contrastsOf(paletteOf(input.primary, input.secondary)).find(
      ({ ratio, least }) => ratio < least,
    );
    if (faint) throw brandErrors.refusal('contrast_too_low', { ...faint });
    const logo = input.logoFileId ? await logoFrom(db, library, input.logoFileId) : undefined;
    await db.transaction((tx) => changeBrand(tx, caller, input, logo));
    // The signal reaches this replica too, but perhaps after the reply.
    await loadBrandHistory(db);
    return {};
  }),
];
