import { Box, chakra, Stack } from '@chakra-ui/react';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { useFileUrl } from '@krapao/media/web';
import { SmallButton, useWhen } from '@krapao/staff/console';
import { Panel, Section, SelectField, TextAreaField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { isActive } from '../../contract';
import { type CaseFile, writeOnCase } from '../../contract/desk';
import { useT } from '../texts';

function WriteForm({ found }: { found: CaseFile }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { caseId, kind, status, claim } = found;
  const isSuspicion = kind === 'rule' || kind === 'screening';
  const parties = isSuspicion
    ? []
    : [
        found.member,
        ...(claim && status === 'open' ? [claim.respondent] : []),
        ...found.holds.map(({ member }) => member),
      ];
  const form = useCallForm(writeOnCase, {
    defaultValues: { memberId: '', text: '' },
    toInput: ({ memberId, text }) => ({ caseId, text, memberId: memberId || undefined }),
    // Back to a note, so that the next one reaches no member by mistake.
    onSuccess(): void {
      form.reset({ memberId: '', text: '' });
    },
  });
  return (
    <Panel>
      <Form form={form}>
        <SelectField label={t('messages.to')} {...form.field('memberId')}>
          <option value="">{t('messages.staffOnly')}</option>
          {[...new Map(parties.map(({ memberId, name }) => [memberId, name]))].map(
            ([memberId, name]) => (
              <option key={memberId} value={memberId}>
                {name[language]} · {memberId}
              </option>
            ),
          )}
        </SelectField>
        <TextAreaField label={t('messages.text')} {...form.field('text', { required: true })} />
        <SmallButton type="submit" alignSelf="start" disabled={form.isSending}>
          {t('messages.send')}
        </SmallButton>
      </Form>
    </Panel>
  );
}

export function Messages({ found }: { found: CaseFile }): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const urlOf = useFileUrl();
  if (found.messages.length === 0 && !isActive(found)) return null;
  return (
    <Section title={t('messages.title')}>
      <Stack gap={2} maxW="52rem">
        {found.messages.map(({ id, member, staffName, text, pictures, at }) => (
          <Panel key={id} display="grid" gap={1} bg={member ? 'surface' : 'secondarySoft'}>
            <Box textStyle="small" fontWeight={600}>
              {[staffName, member ? member.name[language] : t('messages.staffOnly')]
                .filter(Boolean)
                .join(' → ')}{' '}
              · {when(at)}
            </Box>
            <Box whiteSpace="pre-line" overflowWrap="anywhere">
              {text}
            </Box>
            {pictures.map((picture) => (
              <chakra.img
                key={picture.id}
                src={urlOf(picture.full)}
                alt={t('messages.picture')}
                maxH="32rem"
                maxW="full"
                rounded="control"
              />
            ))}
          </Panel>
        ))}
        {isActive(found) && <WriteForm found={found} />}
      </Stack>
    </Section>
  );
}
