import * as z from 'zod/mini';
import { AI_PICTURE } from '../purposes';
import { defineTool } from './tool';

/** What a reading holds, as JSON in its job's text. It is a proposal, and need not add up. */
export const receiptReading = z.object({
  place: z.string(),
  lines: z.array(z.object({ name: z.string(), quantity: z.int(), amountSatang: z.int() })),
  serviceSatang: z.int(),
  discountSatang: z.int(),
  vatSatang: z.int(),
  vatIncluded: z.boolean(),
  totalSatang: z.int(),
});
export type ReceiptReading = z.output<typeof receiptReading>;

export const readingIn = (jobText: string): ReceiptReading =>
  receiptReading.parse(JSON.parse(jobText));

export const receiptTool = defineTool({
  id: 'receipt',
  path: '/ai/receipt',
  category: 'business',
  engine: 'receipt',
  icon: 'receipt',
  name: { th: 'อ่านใบเสร็จ', en: 'Read a receipt' },
  about: {
    th: 'ถ่ายใบเสร็จร้านอาหาร แล้วหารบิลตามจานที่แต่ละคนกิน',
    en: 'Photograph a restaurant’s receipt, and split it by who had what',
  },
  // A long receipt is legible only in parts.
  inputs: [
    { purpose: AI_PICTURE, max: 3, fits: ({ width, height }) => Math.min(width, height) >= 32 },
  ],
  withoutPrompt: true,
  rates: {
    receipt: { initial: 20, per: { th: 'ต่อใบเสร็จ', en: 'a receipt' } },
    picture: { initial: 10, per: { th: 'ต่อรูป', en: 'a picture' } },
  },
  price: ({ receipt, picture }, { files }) => receipt + picture * files.length,
});
