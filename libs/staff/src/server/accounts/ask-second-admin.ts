import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { DoneOrAsked, Language, Localized, StaffRole } from '@krapao/protocol';
import { requestApproval, type Approval } from '../approvals/request-approval';
import { t } from '../texts';
import { tellEveryAdmin } from './admins';
import { requireAccount } from './require-account';
import type { Newcomer } from './roster-changes';

const rolesIn = (language: Language, roles: readonly StaffRole[]): string =>
  roles.map((role) => t(`roles.${role}`)[language]).join(', ');

export const ROSTER_DEEDS = {
  add: t('rosterDeeds.add'),
  reset: t('rosterDeeds.reset'),
  edit: t('rosterDeeds.edit'),
  enable: t('rosterDeeds.enable'),
  disable: t('rosterDeeds.disable'),
};

interface RosterRequest<Data> {
  deed: Localized;
  person: Newcomer;
  data: Data;
  newRoles?: StaffRole[];
}

export async function askSecondAdmin<Data>(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  approval: Approval<Data>,
  { deed, person: { username, name, roles }, data, newRoles }: RosterRequest<Data>,
): Promise<DoneOrAsked> {
  const line = (language: Language): string =>
    `${deed[language]} ${name} (${username}): ${rolesIn(language, roles)}` +
    (newRoles ? ` → ${rolesIn(language, newRoles)}` : '');
  const summary = { th: line('th'), en: line('en') };
  const subject = `staff:${username}`;
  const details = { roles: newRoles ?? roles };
  const request = { subject, summary, data, details, link: '/staff' as const };
  const outcome = await requestApproval(tx, keys, caller, approval, request);

  const { username: asker } = await requireAccount(tx, caller.staffId);
  await tellEveryAdmin(tx, {
    kind: approval.kind,
    subject,
    text: t('alerts.rosterAsked', { asker, summary }),
  });
  return outcome;
}
