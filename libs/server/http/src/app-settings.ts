import { defineSetting } from '@krapao/settings';

export const appSettings = {
  maintenance: defineSetting({
    key: 'app.maintenance',
    kind: 'flag',
    label: { th: 'ปิดปรับปรุงระบบ', en: 'Maintenance' },
    initial: false,
    harmless: 'It stops the app, which must be quick, and moves nothing',
  }),
  maintenanceMessage: defineSetting({
    key: 'app.maintenanceMessage',
    kind: 'localizedText',
    label: { th: 'ข้อความระหว่างปิดปรับปรุง', en: 'Maintenance message' },
    initial: { th: '', en: '' },
    harmless: 'Wording',
  }),
  blockDevTools: defineSetting({
    key: 'app.blockDevTools',
    kind: 'flag',
    label: { th: 'บล็อกแอปเมื่อเปิดเครื่องมือนักพัฒนา', en: 'Block the app under developer tools' },
    initial: true,
    harmless: 'A deterrent, on which no check relies',
  }),
};
