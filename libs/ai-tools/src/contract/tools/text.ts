import * as z from 'zod/mini';
import { AI_AUDIO, AI_PDF, AI_PICTURE, AI_VIDEO } from '../purposes';
import { SEARCH_RATE, TOKEN_RATES } from './metering';
import { defineTool, timeIn } from './tool';

const PER_ANSWER = { th: 'ต่อคำตอบ', en: 'an answer' };

export const chatTool = defineTool({
  id: 'chat',
  path: '/ai/gemini_chat',
  category: 'chat',
  engine: 'answer',
  name: { th: 'แชทกับ AI', en: 'AI chat' },
  about: {
    th: 'ถามได้ทุกเรื่อง ช่วยคิด เขียน และแปล',
    en: 'Ask anything: ideas, writing and translation',
  },
  options: z.object({ webSearch: z.optional(z.boolean()) }),
  metered: true,
  rates: { answer: { initial: 10, per: PER_ANSWER }, ...TOKEN_RATES },
  price: ({ answer }) => answer,
});

export const searchTool = defineTool({
  id: 'search',
  path: '/ai/{product}_search',
  category: 'business',
  engine: 'answer',
  icon: 'globe',
  grounded: true,
  name: { th: 'ค้นหาด้วย AI', en: 'AI search' },
  about: {
    th: 'คำตอบล่าสุดจากเว็บ พร้อมแหล่งที่มา',
    en: 'Current answers from the web, with their sources',
  },
  metered: true,
  rates: { answer: { initial: 100, per: PER_ANSWER }, ...TOKEN_RATES, ...SEARCH_RATE },
  price: ({ answer }) => answer,
});

export const visionTool = defineTool({
  id: 'vision',
  path: '/ai/gemini_vision_pro',
  category: 'image',
  engine: 'answer',
  name: { th: 'ถามจากรูปและวิดีโอ', en: 'Vision' },
  about: {
    th: 'ถามเกี่ยวกับรูปสูงสุด 6 รูป หรือวิดีโอยาวไม่เกิน 10 นาที',
    en: 'Ask about up to 6 pictures, or a video of up to 10 minutes',
  },
  inputs: [
    { purpose: AI_PICTURE, max: 6, fits: ({ width, height }) => Math.min(width, height) >= 32 },
    { purpose: AI_VIDEO, max: 1 },
  ],
  rates: {
    answer: { initial: 20, per: PER_ANSWER },
    picture: { initial: 10, per: { th: 'ต่อรูป', en: 'a picture' } },
    second: { initial: 10, per: { th: 'ต่อวินาทีของวิดีโอ', en: 'a second of video' } },
  },
  price: ({ answer, picture, second }, { files }) =>
    answer +
    picture * files.filter(({ milliseconds }) => milliseconds === null).length +
    second * timeIn(files, 1000),
});

export const documentTool = defineTool({
  id: 'document',
  path: '/ai/{product}_document',
  category: 'business',
  engine: 'answer',
  name: { th: 'ถามจากเอกสาร', en: 'Ask a document' },
  about: {
    th: 'สรุปหรือถามจากไฟล์ PDF ไม่เกิน 300 หน้า',
    en: 'Summarise or question a PDF of up to 300 pages',
  },
  inputs: [{ purpose: AI_PDF, max: 1 }],
  rates: {
    answer: { initial: 20, per: PER_ANSWER },
    page: { initial: 2, per: { th: 'ต่อหน้า', en: 'a page' } },
    ...TOKEN_RATES,
  },
  metered: true,
  price: ({ answer, page }, { files }) => answer + page * (files[0]?.pages ?? 0),
});

export const audioTool = defineTool({
  id: 'audio',
  path: '/ai/{product}_audio',
  category: 'audio',
  engine: 'answer',
  name: { th: 'ถามจากไฟล์เสียง', en: 'Ask a recording' },
  about: {
    th: 'สรุปหรือถามจากไฟล์ mp3 หรือ m4a ไม่เกิน 1 ชั่วโมง',
    en: 'Summarise or question an mp3 or m4a of up to an hour',
  },
  inputs: [{ purpose: AI_AUDIO, max: 1 }],
  rates: {
    answer: { initial: 20, per: PER_ANSWER },
    minute: { initial: 10, per: { th: 'ต่อนาที', en: 'a minute' } },
    ...TOKEN_RATES,
  },
  metered: true,
  price: ({ answer, minute }, { files }) => answer + minute * timeIn(files, 60_000),
});
