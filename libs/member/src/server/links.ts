import type { DemoStep } from '@krapao/http';
import { changeSetting, defineSetting, type Setting } from '@krapao/settings';

const page = (name: string, th: string, en: string): Setting =>
  defineSetting({
    key: `links.${name}`,
    kind: 'localizedLink',
    label: { th, en },
    initial: { th: '', en: '' },
    public: true,
    harmless: 'Content',
  });
const single = (name: string, th: string, en: string): Setting =>
  defineSetting({
    key: `links.${name}`,
    kind: 'link',
    label: { th, en },
    initial: '',
    public: true,
    harmless: 'Content',
  });

const terms = page('terms', 'ลิงก์ข้อกำหนดการใช้บริการ', 'Link to the terms of use');
const privacy = page('privacy', 'ลิงก์นโยบายความเป็นส่วนตัว', 'Link to the privacy policy');
const support = single('support', 'ลิงก์แชทฝ่ายบริการสมาชิก', 'Link to the support chat');

/** Each shows only once it is set. */
export const linkSettings = [
  terms,
  privacy,
  support,
  page('promotion', 'ลิงก์หน้าโปรโมชัน', 'Link to the promotions page'),
  single('startVideo', 'ลิงก์วิดีโอเริ่มต้นใช้งาน', 'Link to the start video'),
  single('coverImage', 'ลิงก์ภาพปกวิดีโอเริ่มต้นใช้งาน', 'Link to the start video’s cover image'),
];

export const demoLinks: DemoStep = {
  id: 'links',
  daysAgo: 120,
  time: '08:00',
  async run(tx) {
    const url = (path: string): string => `https://example.com/${path}`;
    await changeSetting(tx, terms, {
      value: { th: url('th/terms'), en: url('en/terms') },
      by: 'demo',
    });
    await changeSetting(tx, privacy, {
      value: { th: url('th/privacy'), en: url('en/privacy') },
      by: 'demo',
    });
    await changeSetting(tx, support, { value: url('support'), by: 'demo' });
  },
};
