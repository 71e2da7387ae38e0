import type { DemoStep } from '@krapao/http';
import { attachFile, within, type Library } from '@krapao/media/server';
import { EXAMPLE_PICTURE, type Example } from '../contract';
import { marked, sceneOf } from './sandbox-picture';
import { examples } from './schema';

const SIZE = { width: 640, height: 640 };

const EXAMPLES: Omit<Example, 'id' | 'fileId' | 'beforeFileId' | 'featured'>[] = [
  {
    tool: 'textToImage',
    topic: 'travel',
    options: { style_preset: 'photographic' },
    title: { th: 'ทะเลหมอกยามเช้า', en: 'A sea of mist' },
    prompt: {
      th: 'ทะเลหมอกเหนือภูเขาที่เชียงใหม่ ตอนพระอาทิตย์ขึ้น',
      en: 'A sea of mist over the mountains of Chiang Mai at sunrise',
    },
  },
  {
    tool: 'textToImage',
    topic: 'shop',
    options: { style_preset: 'origami', count: 2 },
    title: { th: 'ฉลากกาแฟดอย', en: 'A label for hill coffee' },
    prompt: {
      th: 'ไร่กาแฟบนภูเขา สีอบอุ่น เว้นที่ว่างด้านบนสำหรับชื่อร้าน',
      en: 'A coffee farm in the hills, in warm colours, with room above for a name',
    },
  },
  {
    tool: 'flux',
    topic: 'everyday',
    options: { aspect_ratio: '9:16' },
    title: { th: 'วอลเปเปอร์มือถือ', en: 'A phone wallpaper' },
    prompt: {
      th: 'เนินเขาสีพาสเทลใต้พระจันทร์เต็มดวง เรียบง่าย',
      en: 'Pastel hills under a full moon, minimal',
    },
  },
  {
    tool: 'relight',
    topic: 'shop',
    options: { light_source_direction: 'left' },
    title: { th: 'สินค้ากลางแสงเย็น', en: 'A product at dusk' },
    prompt: {
      th: 'โต๊ะไม้ริมทุ่งนา แสงเย็นสีทอง',
      en: 'A wooden table beside rice fields, in golden evening light',
    },
  },
];

export const exampleSteps = (library: Library): DemoStep[] =>
  EXAMPLES.map((example, index) => ({
    id: `example-${index}`,
    daysAgo: 10,
    time: `10:0${index}`,
    async run(tx) {
      const picture = await marked(sceneOf(example.prompt.en, SIZE), SIZE).jpeg().toBuffer();
      const file = { purpose: EXAMPLE_PICTURE, memberId: null, key: `demo-${index}` };
      const { id } = await library.save(within(tx), { ...file, source: [picture] });
      await attachFile(tx, EXAMPLE_PICTURE, null, id);
      // These hills show nothing of what a tool does, so the hubs keep their drawings.
      await tx.insert(examples).values({ ...example, fileId: id, featured: false });
    },
  }));
