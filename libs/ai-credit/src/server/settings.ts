import { defineSetting } from '@krapao/settings';

export const creditSettings = {
  satangPerCredit: defineSetting({
    key: 'aiCredit.price',
    kind: 'hundredths',
    label: { th: 'ราคา 1 เครดิต AI (บาท)', en: 'Price of 1 AI credit (baht)' },
    initial: 100,
    range: [1, 10_000],
  }),
  welcome: defineSetting({
    key: 'aiCredit.welcome',
    kind: 'hundredths',
    label: { th: 'เครดิต AI ต้อนรับ', en: 'Welcome AI credit' },
    initial: 2_000,
    range: [0, 20_000],
  }),
  proPrice: defineSetting({
    key: 'aiCredit.proPrice',
    kind: 'hundredths',
    label: { th: 'ราคา Pro ต่อเดือน (บาท)', en: 'Price of a month of Pro (baht)' },
    initial: 19_900,
    range: [100, 1_000_000],
  }),
  proCredit: defineSetting({
    key: 'aiCredit.proCredit',
    kind: 'hundredths',
    label: { th: 'เครดิตที่มากับ Pro ต่อเดือน', en: 'Credit that comes with a month of Pro' },
    initial: 20_000,
    range: [0, 1_000_000],
  }),
  proStorageMb: defineSetting({
    key: 'aiCredit.proStorageMb',
    kind: 'count',
    label: { th: 'พื้นที่เก็บไฟล์ของ Pro (MB)', en: 'Storage on Pro (MB)' },
    initial: 5_120,
    range: [1, 1_048_576],
  }),
};
