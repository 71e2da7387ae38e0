import { defineSetting } from '@krapao/settings';
import { t } from './texts';

export const appSettings = {
  maintenance: defineSetting({
    key: 'app.maintenance',
    kind: 'flag',
    label: t('settings.maintenance'),
    initial: false,
    harmless: 'It stops the app, which must be quick, and moves nothing',
  }),
  maintenanceMessage: defineSetting({
    key: 'app.maintenanceMessage',
    kind: 'localizedText',
    label: t('settings.maintenanceMessage'),
    initial: { th: '', en: '' },
    harmless: 'Wording',
  }),
  blockDevTools: defineSetting({
    key: 'app.blockDevTools',
    kind: 'flag',
    label: t('settings.blockDevTools'),
    initial: true,
    harmless: 'A deterrent, on which no check relies',
  }),
};
