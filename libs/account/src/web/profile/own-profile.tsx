import { Box, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import type { getProfile } from '@krapao/member/contract';
import type { CallOutput } from '@krapao/protocol';
import { formatDate, formatMobile } from '@krapao/thai';
import { Badge, DetailList, ListRow, Panel } from '@krapao/ui';
import { Mail, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useT } from '../texts';
import { NamesSheet } from './names-sheet';
import { ProfilePicture } from './profile-picture';

export function OwnProfile({ profile }: { profile: CallOutput<typeof getProfile> }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [editing, setEditing] = useState(false);
  const { name, names, isThai, tier, namesProved, email, emailVerified } = profile;
  const otherName = name[language === 'th' ? 'en' : 'th'];
  const emailAction = emailVerified ? 'changeEmail' : email ? 'verifyEmail' : 'addEmail';

  return (
    <>
      <Flex direction="column" align="center" gap={1} textAlign="center">
        <ProfilePicture name={name[language]} />
        <Box as="h2" textStyle="title" maxW="full" mt={1}>
          {name[language]}
        </Box>
        {otherName !== name[language] && (
          <Box color="muted" maxW="full" mt={-1}>
            {otherName}
          </Box>
        )}
        <Badge tone={tier === 'verified' ? 'success' : 'warning'}>{t(`profile.${tier}`)}</Badge>
      </Flex>
      <Panel>
        <DetailList
          rows={[
            { label: t('profile.memberId'), value: profile.memberId },
            { label: t('profile.mobile'), value: formatMobile(profile.mobileNo) },
            {
              label: t('profile.email'),
              value: email ?? t('profile.noEmail'),
              extra: email && !emailVerified ? t('profile.emailUnverified') : undefined,
            },
            { label: t('profile.registered'), value: formatDate(profile.registeredAt, language) },
            { label: t('profile.promotionCode'), value: profile.promotionCode },
          ]}
        />
      </Panel>
      <Panel py={0}>
        {!namesProved && (
          <ListRow icon={Pencil} title={t('names.title')} onClick={() => setEditing(true)} />
        )}
        <ListRow icon={Mail} title={t(`profile.${emailAction}`)} to="/verify_email" />
      </Panel>
      <Box textStyle="small" color="muted" px={1}>
        {t(namesProved ? 'profile.fixedVerified' : 'profile.fixedUnverified')}
      </Box>
      {editing && <NamesSheet names={names} isThai={isThai} onClose={() => setEditing(false)} />}
    </>
  );
}
