import { Box, Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import type { CallOutput } from '@krapao/protocol';
import { Button, EmptyState, Panel, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { getCounter } from '../../contract/counter';
import { answerInvitation } from '../../contract/counter';
import { AskFirst } from '../dashboard/ask-first';
import { useT } from '../texts';

interface PostsProps {
  posts: CallOutput<typeof getCounter>['posts'];
  confined: boolean;
  onOpen(storeId: string): void;
}

export function Posts({ posts, confined, onOpen }: PostsProps): ReactNode {
  const t = useT();
  const { mutateAsync: answer } = useAction(answerInvitation);
  if (posts.length === 0)
    return <EmptyState drawing="store" title={t('counter.none')} text={t('counter.noneText')} />;

  return (
    <>
      {posts.map(({ storeId, name, role, accepted }) => (
        <Panel key={storeId}>
          <Stack gap={2}>
            <Box textStyle="title" overflowWrap="anywhere">
              {name}
            </Box>
            <Box color="muted">
              {accepted ? t(`roles.${role}`) : t('counter.invitedAs', { role: t(`roles.${role}`) })}
            </Box>
            {accepted && <Button onClick={() => onOpen(storeId)}>{t('counter.open')}</Button>}
            {!accepted && !confined && (
              <Button onClick={() => answer({ storeId, accept: true }).catch(showError)}>
                {t('counter.accept')}
              </Button>
            )}
            {role !== 'owner' && !confined && (
              <AskFirst
                action={t(accepted ? 'counter.quit' : 'counter.decline')}
                warning={t('counter.quitWarning')}
                onConfirm={() => answer({ storeId, accept: false })}
              />
            )}
          </Stack>
        </Panel>
      ))}
      <Box textStyle="small" color="muted">
        {t('live.counterHint')}
      </Box>
    </>
  );
}
