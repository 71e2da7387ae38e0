import { defineSetting } from '@krapao/settings';

export const appSettings = {
  maintenance: defineSetting({
    key: 'app.maintenance',
    kind: 'flag',
    label: { th: 'ปิดปรับปรุงระบบ', en: 'Maintenance' },
    initial: false,
  }),
  maintenanceMessage: defineSetting({
    key: 'app.maintenanceMessage',
    kind: 'localizedText',
    label: { th: 'ข้อความระหว่างปิดปรับปรุง', en: 'Maintenance message' },
    initial: { th: '', en: '' },
  }),
  blockDevTools: defineSetting({
    key: 'app.blockDevTools',
    kind: 'flag',
    label: { th: 'บล็อกแอปเมื่อเปิดเครื่องมือนักพัฒนา', en: 'Block the app under developer tools' },
    initial: true,
  }),
};
