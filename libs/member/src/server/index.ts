export { hasReachedAge, isAdult, joiningAge } from './age';
export {
  acceptProof,
  isCoolingOff,
  readCoolingOff,
  refuseDuringCoolingOff,
  startCoolingOff,
} from './outflow/cooling-off';
export {
  allowsMarketing,
  allowsMarketingSql,
  consentHistory,
  readConsents,
  recordConsent,
} from './consents';
export { createMember, type NewMember } from './create-member';
export { DEMO_MEMBER_IDS, DEMO_PASSWORD, DEMO_PIN } from './demo';
export { lineAccountsChanged, memberJoined, memberVerified } from './events';
export { countVerifiedMembers, findMember, holdersOf, holdersOfHash } from './find-member';
export {
  identityHashOf,
  mobileHashOf,
  revealIdentity,
  sealIdentity,
  type Identity,
} from './identity';
export {
  addUnclaimedMembers,
  correctUnclaimedMembers,
  findKnownMembers,
  lockMembersByMobile,
  setRecommenders,
  type KnownMember,
  type UnclaimedMember,
} from './in-bulk';
export { membershipsOf, placesUsed } from './memberships';
export { memberModule } from './module';
export { fullName, maskedName } from './names';
export { actAsCourier, type Courier } from './notify/courier';
export { defineNotices, type Notice, type NoticeReceipt } from './notify/define-notices';
export { keepNotices, notifyMember } from './notify/notify-member';
export { sendToChat } from './notify/send-to-chat';
export { createOtp, type Otp } from './otp/otp';
export { approveOutflow, isTerminated, setOutflowBlock, undoOutflow } from './outflow/outflow';
export {
  checkOutflows,
  withdrawalReviewOf,
  type Outflow,
  type OutflowCheck,
} from './outflow/checks';
export { retentionCutOff } from './personal-data';
export { objectToRecovery } from './recovery/objections';
export { openRecoveriesOf, wasUnlinkedLately } from './recovery/rows';
export { startRecovery } from './recovery/start-recovery';
export { releaseIdentity } from './release-identity';
export {
  lockMember,
  memberProfile,
  readMembers,
  requireActive,
  requireMember,
  type Member,
  type MemberProfile,
} from './read-member';
export { membersView } from './schema';
export {
  clearPassword,
  hashPassword,
  hasPassword,
  requireStrongPassword,
  setPassword,
  verifyPassword,
} from './secrets/password';
export { readPinBlock, setPin, verifyPin } from './secrets/pin';
export { hashSecret, setSecret, type Hashed, unblockSecrets } from './secrets/secret';
export { readSecurityTrail, recordSecurityEvent } from './security-trail';
export {
  confineSession,
  countOtherSessions,
  endSession,
  endSessions,
  startSession,
} from './sessions';
export { isAmongFound } from './support/search';
export { findMembersBy } from './support/finders';
export {
  addToTimeline,
  timelineSourcesOf,
  type TimelineRow,
  type TimelineSource,
} from './timeline';
export { setMemberStatus, updateMember } from './update-member';
export { lineChannel, lineChannelService } from './line/deauthorise';
export { lineLoginService } from './line/login';
export { DEMO_TOWN, demoRegular } from './demo-town';
