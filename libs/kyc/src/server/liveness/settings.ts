import { defineSetting } from '@krapao/settings';
import { t } from '../texts';

export const subWindowSettings = [
  defineSetting({
    key: 'kyc.subWindow',
    kind: 'flag',
    label: t('settings.subWindow'),
    initial: false,
    harmless: 'It only chooses the window',
    public: true,
  }),
  defineSetting({
    key: 'kyc.subWindowLauncher',
    kind: 'link',
    label: t('settings.subWindowLauncher'),
    initial: '',
    public: true,
  }),
];
