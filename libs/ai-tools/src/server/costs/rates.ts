import type { Queryable } from '@krapao/db';
import { defineSetting, readSettings, type Setting } from '@krapao/settings';

const rate = (name: string, initial: number, th: string, en: string): Setting<number> =>
  defineSetting({
    key: `ai.cost.${name}`,
    kind: 'hundredths',
    label: { th: `AI: ต้นทุน ${th} (บาท)`, en: `AI: our cost of ${en} (baht)` },
    initial,
    range: [0, 1_000_000],
  });

/** The providers' list prices, at ฿36 to the dollar. */
export const costRates = {
  geminiRead: rate(
    'geminiRead',
    2700,
    'Gemini อ่านหนึ่งล้านโทเคน',
    'a million tokens that Gemini reads',
  ),
  geminiWritten: rate(
    'geminiWritten',
    13_500,
    'Gemini เขียนหนึ่งล้านโทเคน',
    'a million tokens that Gemini writes',
  ),
  searches: rate('searches', 50, 'การค้นเว็บหนึ่งครั้ง', 'a search of the web'),
  openAiRead: rate(
    'openAiRead',
    0,
    'เซิร์ฟเวอร์แบบ OpenAI อ่านหนึ่งล้านโทเคน',
    'a million tokens that the OpenAI-compatible server reads',
  ),
  openAiWritten: rate(
    'openAiWritten',
    0,
    'เซิร์ฟเวอร์แบบ OpenAI เขียนหนึ่งล้านโทเคน',
    'a million tokens that the OpenAI-compatible server writes',
  ),
  stabilityCredits: rate(
    'stabilityCredits',
    36,
    'หนึ่งเครดิตของ Stability',
    'one of Stability’s credits',
  ),
  replicatePictures: rate('replicatePictures', 11, 'หนึ่งรูปบน Replicate', 'a picture on Replicate'),
  videoSeconds: rate('videoSeconds', 252, 'วิดีโอหนึ่งวินาที', 'a second of video'),
  speechCharacters: rate(
    'speechCharacters',
    50,
    'เสียงอ่าน 1,000 ตัวอักษร',
    '1,000 characters of speech',
  ),
  transcriptMinutes: rate('transcriptMinutes', 6, 'การถอดเสียงหนึ่งนาที', 'a minute of transcript'),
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
