import type { Queryable } from '@krapao/db';
import { defineSetting, readSettings, type Setting } from '@krapao/settings';
import type locale from '../locales/th.json';
import { t } from '../texts';

const rate = (unit: keyof typeof locale.costUnits, initial: number): Setting<number> =>
  defineSetting({
    key: `ai.cost.${unit}`,
    kind: 'hundredths',
    label: t('settings.cost', { unit: t(`costUnits.${unit}`) }),
    initial,
    range: [0, 1_000_000],
  });

/** The providers' list prices, at ฿36 to the dollar. */
export const costRates = {
  geminiRead: rate('geminiRead', 2700),
  geminiWritten: rate('geminiWritten', 13_500),
  searches: rate('searches', 50),
  openAiRead: rate('openAiRead', 0),
  openAiWritten: rate('openAiWritten', 0),
  stabilityCredits: rate('stabilityCredits', 36),
  replicatePictures: rate('replicatePictures', 11),
  videoSeconds: rate('videoSeconds', 252),
  speechCharacters: rate('speechCharacters', 50),
  transcriptMinutes: rate('transcriptMinutes', 6),
};

export type CostUnit = keyof typeof costRates;
export type Used = Partial<Record<CostUnit, number>>;

/** How many of a unit its rate is for, where that is not one. */
const PER: Used = {
  geminiRead: 1e6,
  geminiWritten: 1e6,
  openAiRead: 1e6,
  openAiWritten: 1e6,
  speechCharacters: 1000,
};

/** By the rates in force at `db.now()`, rounded up to a satang. */
export async function costOfUse(db: Queryable, uses: readonly Used[]): Promise<number> {
  const rates = await readSettings(db, costRates);
  const parts = uses.flatMap((used) => Object.entries(used) as [CostUnit, number][]);
  return Math.ceil(
    parts.reduce((sum, [unit, count]) => sum + (count * rates[unit]) / (PER[unit] ?? 1), 0),
  );
}
