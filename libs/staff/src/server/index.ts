export { createAdmin } from './accounts/create-admin';
export { alertStaff, type Alert } from './alerts/alert-staff';
export { spendBudget } from './approvals/budget';
export { onApproval, type Pair } from './approvals/on-approval';
export { defineApproval, DONE, requestApproval, type Approval } from './approvals/request-approval';
export { takePermission } from './approvals/take-permission';
export { recordAudit, type AuditEntry } from './audit/record-audit';
export { demoStaffLogins } from './demo';
export { staffModule } from './module';
