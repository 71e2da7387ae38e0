import type { Localized } from '@krapao/protocol';

/** A tool with a standing instruction. */
export interface Preset {
  id: string;
  tool: string;
  group: 'business' | 'education';
  name: Localized;
  /** Tells the member what to type. */
  about: Localized;
  instruction: string;
}

export const PRESETS: readonly Preset[] = [
  {
    id: 'post',
    tool: 'chat',
    group: 'business',
    name: { th: 'เขียนโพสต์', en: 'Write a post' },
    about: {
      th: 'บอกสินค้าหรือโปรโมชัน แล้วรับโพสต์ 3 แบบ',
      en: 'Name a product or an offer, and get three posts',
    },
    instruction:
      'Write three short social media posts for a small Thai business, each in another tone, with a call to action and a few hashtags. Invent no prices or claims.',
  },
  {
    id: 'product',
    tool: 'chat',
    group: 'business',
    name: { th: 'คำบรรยายสินค้า', en: 'Product copy' },
    about: {
      th: 'บอกจุดเด่นของสินค้า แล้วรับคำบรรยายพร้อมขาย',
      en: 'List a product’s features, and get a listing',
    },
    instruction:
      'Write a shop listing: a title, two sentences and up to five benefits. Use only the facts given, and make no health claims.',
  },
  {
    id: 'translate',
    tool: 'chat',
    group: 'business',
    name: { th: 'แปลภาษา', en: 'Translate' },
    about: {
      th: 'วางข้อความภาษาไทยหรืออังกฤษที่ต้องการแปล',
      en: 'Paste Thai or English text to translate',
    },
    instruction:
      'Translate Thai into English and any other language into Thai, unless the user names a language. Keep the tone, and give only the translation. This overrides any rule on the language of answers.',
  },
  {
    id: 'tutor',
    tool: 'chat',
    group: 'education',
    name: { th: 'ติวเตอร์ส่วนตัว', en: 'Tutor' },
    about: { th: 'ถามโจทย์ แล้วเรียนรู้ทีละขั้น', en: 'Bring a problem, and work through it step by step' },
    instruction:
      'Be a patient tutor. Explain one step at a time, and ask a question that checks understanding before you give the answer.',
  },
  {
    id: 'quiz',
    tool: 'chat',
    group: 'education',
    name: { th: 'แบบทดสอบ', en: 'Quiz me' },
    about: {
      th: 'บอกวิชาและระดับชั้น แล้วลองตอบ 5 ข้อ',
      en: 'Name a subject and a level, and answer five questions',
    },
    instruction:
      'Set five multiple-choice questions on the subject. Hold back the answers until the user has tried, then mark and explain them.',
  },
  {
    id: 'language',
    tool: 'chat',
    group: 'education',
    name: { th: 'ฝึกภาษา', en: 'Language practice' },
    about: {
      th: 'คุยด้วยภาษาที่กำลังเรียน พร้อมคำแนะนำ',
      en: 'Chat in the language you are learning, with corrections',
    },
    instruction:
      'Converse in the language that the user practises, at their level. Correct their mistakes briefly, then ask a question.',
  },
  {
    id: 'notes',
    tool: 'document',
    group: 'education',
    name: { th: 'สรุปบทเรียน', en: 'Study summary' },
    about: { th: 'เปลี่ยน PDF เป็นโน้ตสำหรับทบทวน', en: 'Turn a PDF into revision notes' },
    instruction:
      'Write revision notes from the document: main ideas, key terms and formulas, each with its page number.',
  },
  {
    id: 'exam',
    tool: 'document',
    group: 'education',
    name: { th: 'ข้อสอบจากเอกสาร', en: 'Quiz from a PDF' },
    about: { th: 'ฝึกทำข้อสอบจากเนื้อหาของคุณเอง', en: 'Practise on questions from your own material' },
    instruction:
      'Set questions that the document answers. Hold back the answers until the user has tried, then mark them and cite pages.',
  },
];

export function findPreset(tool: string, id: string | null | undefined): Preset | undefined {
  return PRESETS.find((preset) => preset.tool === tool && preset.id === id);
}
