import type { DatabaseGauge } from '@krapao/http';

/** Alerts wait in the console, so this is how one reaches somebody at night. */
export const openAlerts: DatabaseGauge = {
  name: 'staff_alerts_open',
  help: 'Alerts in the console that nobody has acknowledged',
  label: 'kind',
  read: (db) =>
    db.query(
      `select kind as label, count(*) as value from staff.alerts
        where acknowledged_at is null group by kind`,
    ),
};
