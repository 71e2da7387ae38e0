import type { DemoStep, PersonalData, ServerModule } from '@krapao/http';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { eq } from 'drizzle-orm';
import { libraryCalls } from './library-calls';
import { memberCalls } from './member-calls';
import { folders, prompts } from './schema';
import { writePrompt } from './write';

const personalData: PersonalData = {
  tables: {
    'prompt_book.folders': { export: 'included', erase: 'deleted' },
    'prompt_book.prompts': { export: 'included', erase: 'deleted' },
  },
  export: async (db, memberId) => ({
    prompts: await db
      .select({
        folder: folders.name,
        name: prompts.name,
        description: prompts.description,
        detail: prompts.detail,
      })
      .from(folders)
      .leftJoin(prompts, eq(prompts.folderId, folders.id))
      .where(eq(folders.memberId, memberId)),
  }),
  async erase(tx, memberId) {
    await tx.delete(folders).where(eq(folders.memberId, memberId));
  },
};

const demo: DemoStep = {
  id: 'folder',
  daysAgo: 18,
  time: '21:05',
  run: (tx) =>
    writePrompt(tx, DEMO_MEMBER_IDS.verified, {
      folder: 'ร้านขนมของฉัน',
      name: 'โพสต์ขนมประจำวัน',
      description: 'ใช้ทุกเช้า',
      tool: 'chat',
      detail: 'เขียนโพสต์สั้น ๆ ชวนสั่ง [ชื่อขนม] ที่เพิ่งอบเสร็จเช้านี้ น้ำเสียงอบอุ่น ไม่เกิน 40 คำ',
    }),
};

export function promptBookModule(): ServerModule {
  return {
    name: 'prompt-book',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [...memberCalls, ...libraryCalls],
    personalData,
    demo: [demo],
  };
}
