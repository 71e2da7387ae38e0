import type { DemoStep } from '@krapao/http';
import { changeSetting, defineSetting, type Setting } from '@krapao/settings';
import type locale from './locales/th.json';
import { t } from './texts';

type LinkName = keyof typeof locale.links;

const page = (name: LinkName): Setting =>
  defineSetting({
    key: `links.${name}`,
    kind: 'localizedLink',
    label: t(`links.${name}`),
    initial: { th: '', en: '' },
    public: true,
    harmless: 'Content',
  });
const single = (name: LinkName): Setting =>
  defineSetting({
    key: `links.${name}`,
    kind: 'link',
    label: t(`links.${name}`),
    initial: '',
    public: true,
    harmless: 'Content',
  });

const terms = page('terms');
const privacy = page('privacy');
const support = single('support');

/** Each shows only once it is set. */
export const linkSettings = [
  terms,
  privacy,
  support,
  page('promotion'),
  single('startVideo'),
  single('coverImage'),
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
