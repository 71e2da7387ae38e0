# Prometheus rules, for a scrape job named krapao with each replica as a target.
groups:
  - name: krapao
    rules:
      - alert: ReplicaDown
        expr: up{job="krapao"} == 0
        for: 2m
      - alert: DatabaseUnreachable
        expr: krapao_database_up == 0
        for: 1m
      - alert: ServerErrors
        expr: sum(rate(krapao_requests_total{status="500"}[5m])) / sum(rate(krapao_requests_total[5m])) > 0.01
        for: 5m
      - alert: Overloaded
        expr: sum(rate(krapao_refusals_total{code="common.busy"}[5m])) / sum(rate(krapao_requests_total[5m])) > 0.01
        for: 5m
      - alert: ProviderUnavailable
        expr: sum by (code) (rate(krapao_refusals_total{code=~".*(service|provider|payout|storage|bills)_unavailable"}[5m])) > 0
        for: 10m
      - alert: SlowTransfers
        expr: histogram_quantile(0.95, sum by (le) (rate(krapao_request_seconds_bucket{route="/api/v1/wallet/transfer"}[5m]))) > 1
        for: 10m
      - alert: JobsWaiting
        expr: max by (queue) (krapao_jobs_wait_seconds) > 300
        for: 5m
      - alert: JobsFailed
        expr: max by (queue) (delta(krapao_jobs_failed[30m])) > 0
      - alert: StaffAlertOpen
        expr: max by (kind) (krapao_staff_alerts_open) > 0
        for: 5m
