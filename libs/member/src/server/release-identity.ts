import type { Tx } from '@krapao/db';
import { notifyMember } from './notify-member';
import type { Member } from './read-member';
import { updateMember } from './update-member';

/** Takes a number off the member who registered with it, so that its real owner can use it. */
export async function releaseIdentity(tx: Tx, member: Member): Promise<void> {
  await updateMember(tx, member.id, {
    identityKind: null,
    identityHash: null,
    identityEncrypted: null,
  });
  await notifyMember(tx, member, {
    th: 'เราได้นำเลขประจำตัวออกจากบัญชีของคุณ เนื่องจากมีผู้แสดงหลักฐานว่าเป็นเจ้าของ กรุณายืนยันตัวตนด้วยเอกสารของคุณ หรือติดต่อเจ้าหน้าที่',
    en: 'We removed the identity number from your account, because someone has shown that it is theirs. Please verify with your own document, or contact support.',
  });
}
