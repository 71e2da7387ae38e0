import { defineSetting } from '@krapao/settings';

export const subWindowSettings = [
  defineSetting({
    key: 'kyc.subWindow',
    kind: 'flag',
    label: {
      th: 'ยืนยันตัวตน: ถ่ายท่าทางในหน้าต่างย่อย (LINE ต้องอนุญาต)',
      en: 'Identity: record head turns in a sub-window (LINE must permit it)',
    },
    initial: false,
    harmless: 'It only chooses the window',
    public: true,
  }),
  defineSetting({
    key: 'kyc.subWindowLauncher',
    kind: 'link',
    label: {
      th: 'ยืนยันตัวตน: ลิงก์ที่เปิดหน้าต่างย่อยในแอป LINE',
      en: 'Identity: the address that launches a sub-window inside LINE',
    },
    initial: '',
    public: true,
  }),
];
