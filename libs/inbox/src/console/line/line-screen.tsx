import { Box, chakra, Grid, Stack } from '@chakra-ui/react';
import { request, useCall } from '@krapao/api-client';
import { Confirm, Page, SmallButton, useWhen } from '@krapao/staff/console';
import { DetailList, Loaded, Notice, Panel, Section } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { getLineAccount, previewMenus, publishMenus, type QuotaView } from '../../contract';
import { figure } from '../figure';
import { useT } from '../texts';

function Quota({
  quota: { limit, used, reserve, room, checkedAt },
}: {
  quota: QuotaView;
}): ReactNode {
  const t = useT();
  const when = useWhen();
  if (!checkedAt) return <Notice tone="brand">{t('line.unchecked')}</Notice>;
  return (
    <Panel maxW="560px">
      <Notice tone="danger">{room === 0 && t('line.spent')}</Notice>
      <DetailList
        rows={[
          { label: t('line.limit'), value: limit === null ? t('line.noLimit') : figure(limit) },
          { label: t('line.used'), value: figure(used) },
          { label: t('line.reserve'), value: limit === null ? undefined : figure(reserve) },
          { label: t('line.room'), value: room === null ? undefined : figure(room) },
          { label: t('line.checked'), value: when(checkedAt) },
        ]}
      />
    </Panel>
  );
}

function MenuPictures(): ReactNode {
  const t = useT();
  return (
    <Loaded query={useCall(previewMenus, {})}>
      {(pictures) => (
        <Grid templateColumns="repeat(auto-fit, minmax(min(16rem, 100%), 450px))" gap={4}>
          {(['member', 'guest'] as const).map((kind) => (
            <Panel key={kind}>
              <Box textStyle="strong" mb={2}>
                {t(`line.for.${kind}`)}
              </Box>
              <chakra.img src={pictures[kind]} alt={t(`line.pictureOf.${kind}`)} w="full" />
            </Panel>
          ))}
        </Grid>
      )}
    </Loaded>
  );
}

export function LineScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const [asking, setAsking] = useState(false);
  const publish = (
    <SmallButton variant="primary" onClick={() => setAsking(true)}>
      {t('line.publish')}
    </SmallButton>
  );
  return (
    <Page title={t('line.title')} description={t('line.description')} actions={publish}>
      <Loaded query={useCall(getLineAccount, {})}>
        {({ quota, menus: { state, publishedAt } }) => (
          <>
            <Section title={t('line.quota')}>
              <Quota quota={quota} />
            </Section>
            <Section title={t('line.menus')}>
              <Stack gap={3}>
                <Notice tone={state === 'published' ? 'success' : 'warning'}>
                  {t(`line.state.${state}`, { time: publishedAt ? when(publishedAt) : '' })}
                </Notice>
                <MenuPictures />
              </Stack>
            </Section>
          </>
        )}
      </Loaded>
      {asking && (
        <Confirm
          title={t('line.publish')}
          submitLabel={t('line.publishNow')}
          onSubmit={() => request(publishMenus, {})}
          onClose={() => setAsking(false)}
        >
          {t('line.publishEffect')}
        </Confirm>
      )}
    </Page>
  );
}
