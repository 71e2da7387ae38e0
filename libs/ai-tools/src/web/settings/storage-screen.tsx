import { Box, Flex, Stack } from '@chakra-ui/react';
import { loadUntil, useAction, useCall, usePagedCall, whileInFlight } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDate } from '@krapao/thai';
import {
  Button,
  ButtonLink,
  Checkbox,
  EmptyState,
  Loaded,
  LoadMore,
  Notice,
  Panel,
  Screen,
  Sheet,
  showError,
  showToast,
} from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import {
  deleteThreads,
  getStanding,
  isActive,
  listThreads,
  listTools,
  type ThreadRow,
} from '../../contract';
import { useRuns } from '../links';
import { useT } from '../texts';
import { Thumbnail } from '../threads/thumbnail';
import { megabytesOf, StorageMeter } from './storage-meter';

const MOST_AT_ONCE = 1000;

function Label({ title, tool, thumbnail, updatedAt, bytes }: ThreadRow): ReactNode {
  const language = useLanguage();
  const name = useCall(listTools, {}).data?.find(({ id }) => id === tool)?.name[language];
  return (
    <Flex as="span" align="center" gap={3} py={2} overflowWrap="anywhere">
      {thumbnail && <Thumbnail path={thumbnail} />}
      <span>
        <Box as="span" lineClamp={1}>
          {title || name}
        </Box>
        <Box as="span" textStyle="small" color="muted">
          {formatDate(updatedAt, language)}
          {bytes > 0 && ` · ${megabytesOf(bytes)} MB`}
        </Box>
      </span>
    </Flex>
  );
}

export function StorageScreen(): ReactNode {
  const t = useT();
  const threads = usePagedCall(listThreads, {});
  const hasGallery = useRuns('gallery');
  const remove = useAction(deleteThreads);
  const [chosen, setChosen] = useState<string[]>([]);
  const [asking, setAsking] = useState(false);
  const ended = threads.data?.filter(({ status }) => !isActive(status)) ?? [];
  const count = chosen.length;
  const choose = (ids: string[]): void => setChosen(ids.slice(0, MOST_AT_ONCE));

  async function chooseAll(): Promise<void> {
    const isFull = (items: readonly ThreadRow[]): boolean => items.length > MOST_AT_ONCE;
    const { items } = await whileInFlight(() => loadUntil(threads, isFull));
    choose(items.filter(({ status }) => !isActive(status)).map(({ id }) => id));
    if (isFull(items)) showToast('info', t('storage.atMost'));
  }

  async function confirm(): Promise<void> {
    setAsking(false);
    await remove.mutateAsync({ threadIds: chosen });
    setChosen([]);
    showToast('success', t('storage.deleted'));
  }
  const footer = count > 0 && (
    <Button variant="danger" onClick={() => setAsking(true)}>
      {t('storage.delete', { count })}
    </Button>
  );
  return (
    <Screen title={t('storage.title')} back="/ai/setting" footer={footer}>
      <Loaded query={useCall(getStanding, {})} skeleton={null}>
        {({ storage }) => <StorageMeter {...storage} />}
      </Loaded>
      {hasGallery && (
        <ButtonLink to="/gallery" variant="secondary">
          {t('storage.gallery')}
        </ButtonLink>
      )}
      <Loaded query={threads}>
        {() =>
          ended.length === 0 ? (
            <EmptyState drawing="folder" title={t('threads.empty')} text={t('threads.emptyText')} />
          ) : (
            <Panel py={1}>
              <Checkbox
                label={t('storage.all')}
                checked={count === MOST_AT_ONCE || (count === ended.length && !threads.hasNextPage)}
                onChange={({ target }) =>
                  target.checked ? chooseAll().catch(showError) : choose([])
                }
              />
              {ended.map((thread) => (
                <Box key={thread.id} borderTopWidth="1px" borderColor="line">
                  <Checkbox
                    label={<Label {...thread} />}
                    checked={chosen.includes(thread.id)}
                    onChange={({ target }) =>
                      choose(
                        target.checked
                          ? [...chosen, thread.id]
                          : chosen.filter((id) => id !== thread.id),
                      )
                    }
                  />
                </Box>
              ))}
            </Panel>
          )
        }
      </Loaded>
      <LoadMore query={threads} />
      {asking && (
        <Sheet title={t('storage.delete', { count })} onClose={() => setAsking(false)}>
          <Stack gap={4}>
            <Box>{t('storage.warning')}</Box>
            <Notice tone="warning">{hasGallery && t('storage.galleryWarning')}</Notice>
            <Button variant="danger" onClick={() => confirm().catch(showError)}>
              {t('storage.confirm')}
            </Button>
          </Stack>
        </Sheet>
      )}
    </Screen>
  );
}
