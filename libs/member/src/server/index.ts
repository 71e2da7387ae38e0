export { isAdult } from './age';
export { approveOutflow, startCoolingOff } from './cooling-off';
export { createMember, newMemberNumbers, type NewMember } from './create-member';
export { DEMO_MEMBER_IDS, DEMO_PASSWORD, DEMO_PIN } from './demo';
export { findMember } from './find-member';
export {
  identityHashOf,
  mobileHashOf,
  revealIdentity,
  sealIdentity,
  type Identity,
} from './identity';
export { membershipsOf, placesUsed } from './memberships';
export { memberModule } from './module';
export { fullName, maskedName } from './names';
export { notifyMember } from './notify-member';
export { createOtp, type Otp } from './otp/otp';
export { retentionCutOff } from './personal-data';
export { releaseIdentity } from './release-identity';
export { lockMember, requireActive, requireMember, type Member } from './read-member';
export { clearPassword, hasPassword, setPassword, verifyPassword } from './secrets/password';
export { readPinBlock, setPin, verifyPin } from './secrets/pin';
export { setSecret, unblockSecrets } from './secrets/secret';
export { endSession, endSessions, startSession } from './sessions';
export { matchingSearch } from './support/search';
export { setMemberStatus, updateMember } from './update-member';
export { lineLoginService } from './line-login';
