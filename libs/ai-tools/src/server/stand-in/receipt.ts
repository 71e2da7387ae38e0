import sharp from 'sharp';
import type * as z from 'zod/mini';
import type { Transcription } from '../receipts/transcription';
import type { generateRequest } from './gemini-requests';

const DARKEST = 16;

/** ฿1,030 of food, less ฿50, with 10% for service and then 7% VAT. */
const RECEIPT: Transcription = {
  place: '[Sandbox] ครัวจำลอง',
  lines: [
    { name: 'ต้มยำกุ้งน้ำข้น', quantity: 1, amount: '320.00' },
    { name: 'ผัดไทยกุ้งสด', quantity: 1, amount: '145.00' },
    { name: 'ปูผัดผงกะหรี่', quantity: 1, amount: '385.00' },
    { name: 'Thai iced tea', quantity: 3, amount: '180.00' },
  ],
  discount: '-50.00',
  service: '98.00',
  vat: '75.46',
  vatIncluded: false,
  total: '1,153.46',
};

/** The same marked receipt for any photo, where one is asked for. A black photo shows none. */
export async function receiptFor({
  contents,
  generationConfig,
  systemInstruction,
}: z.output<typeof generateRequest>): Promise<string[] | undefined> {
  const isAsked = systemInstruction?.parts[0]?.text.startsWith('You transcribe one restaurant');
  if (!isAsked || !generationConfig?.responseSchema) return undefined;
  const photo = contents[0]?.parts.find((part) => 'inlineData' in part)?.inlineData.data;
  const stats = photo ? await sharp(Buffer.from(photo, 'base64')).stats() : undefined;
  const isLit = stats?.channels.slice(0, 3).some(({ max }) => max > DARKEST);
  return [JSON.stringify(isLit ? RECEIPT : { ...RECEIPT, lines: [] })];
}
