export { createAdmin } from './accounts/create-admin';
export { alertStaff, type Alert } from './alerts/alert-staff';
export { defineApproval, requestApproval, type Approval } from './approvals/request-approval';
export { onApproval } from './approvals/on-approval';
export { recordAudit, type AuditEntry } from './audit/record-audit';
export { demoStaffLogins } from './demo';
export { staffModule } from './module';
