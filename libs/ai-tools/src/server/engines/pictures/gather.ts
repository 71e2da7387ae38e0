import type { StoredFile } from '@krapao/media/server';
import { aiErrors, costOf, type PictureCall, type Tool } from '../../../contract';
import type { Used } from '../../costs/rates';
import type { Outcome, Task } from '../../pipeline/pipeline';
import { mayBeBilled } from '../../providers/chat';
import { readRates } from '../../settings';

/** Room for a few ordinary pictures, or one that was upscaled. */
export const PICTURES_BYTES = 4 * 2 ** 20;

/** One picture that was ordered, and its coming. */
export interface Awaited {
  call: PictureCall;
  file: Promise<StoredFile>;
}

function usageOf({ engine, rates }: Tool, { rate }: PictureCall): Used {
  if (engine === 'replicate') return { replicatePictures: 1 };
  return { stabilityCredits: rates[rate]?.providerCredits ?? 0 };
}

/** Delivers the pictures that came, each at its own rate. With none, it fails as the first did. */
export async function gather({ db, tool, spend }: Task, ordered: Awaited[]): Promise<Outcome> {
  const settled = await Promise.allSettled(ordered.map(({ file }) => file));
  const made = ordered.flatMap(({ call }, index) => {
    const result = settled[index];
    return result?.status === 'fulfilled' ? { call, file: result.value } : [];
  });
  const failures = settled.flatMap((result): unknown[] =>
    result.status === 'rejected' ? [result.reason] : [],
  );
  for (const [index, { call }] of ordered.entries()) {
    const result = settled[index];
    if (result?.status === 'fulfilled' || mayBeBilled(result?.reason)) spend(usageOf(tool, call));
  }
  if (made.length === 0) throw failures[0] ?? aiErrors.refusal('provider_failed');
  const rates = await readRates(db, tool);
  const worthOf = (pictures: { call: PictureCall }[]): number =>
    pictures.reduce((sum, { call }) => sum + costOf(rates, { ...call, units: 1 }), 0);
  return {
    model: [...new Set(made.map(({ call }) => call.to))].join(', '),
    files: made.map(({ file }) => file),
    captions: made.map(({ call }) => call.caption ?? ''),
    missing: ordered.length - made.length,
    failures,
    share: { delivered: worthOf(made), ordered: worthOf(ordered) || 1 },
  };
}
