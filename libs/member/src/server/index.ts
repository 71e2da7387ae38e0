export { approveOutflow } from './cooling-off';
export { createMember, type NewMember } from './create-member';
export { DEMO_MEMBER_IDS, DEMO_PIN } from './demo';
export { memberModule } from './module';
export { fullName, maskedName } from './names';
export { notifyMember } from './notify-member';
export { requireActive, requireMember, type Member } from './read-member';
export { verifyPin } from './secrets/pin';
export { endSession, startSession } from './sessions';
