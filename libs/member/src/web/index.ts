export { AddressFields } from './address/address-fields';
export { ApprovalScreen } from './approval-screen';
export { memberDomain } from './domain';
export * from './store';
export { useBoundMember, useProfile } from './use-member';
export { OtpForm } from './otp-form';
export { useLinks } from './use-links';
export { Sorted } from './sorting';
export { GiveUpPanel } from './give-up-panel';
