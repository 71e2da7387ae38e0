import { Box, Grid } from '@chakra-ui/react';
import { request, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Confirm, Page, SmallButton, useWhen, WaitingRequest } from '@krapao/staff/console';
import { DetailList, Loaded, Panel } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import {
  type BroadcastState,
  type BroadcastView,
  getBroadcast,
  getSendingTerms,
  stopBroadcast,
} from '../../contract/broadcasts';
import { useT } from '../texts';
import { ComposeDialog } from './compose-dialog';
import { Estimate, Results } from './message-figures';
import { Preview } from './preview';
import { ScheduleDialog, TestDialog } from './send-dialogs';
import { shownStateOf } from './state-badge';

type Action = 'edit' | 'test' | 'schedule' | 'stop';

const ACTIONS: Partial<Record<BroadcastState, Action[]>> = {
  draft: ['edit', 'test', 'schedule'],
  scheduled: ['test', 'stop'],
  sending: ['stop'],
};

function Facts({ message }: { message: BroadcastView }): ReactNode {
  const t = useT();
  const when = useWhen();
  const { id, state, audienceId, sendAt, link, sent } = message;
  const audience = useCall(getSendingTerms, {}).data?.audiences.find(
    (one) => one.id === audienceId,
  );
  return (
    <Panel>
      <DetailList
        rows={[
          { label: t('messages.state'), value: t(`messages.states.${shownStateOf(message)}`) },
          {
            label: t('messages.audience'),
            value: audienceId ? audience?.name : t('messages.everyone'),
          },
          { label: t('messages.sendAt'), value: sendAt ? when(sendAt) : undefined },
          { label: t('messages.link'), value: link },
        ]}
      />
      <Box mt={3} pt={3} borderTopWidth="1px" borderColor="line">
        {state === 'draft' || state === 'scheduled' ? (
          <Estimate id={id} />
        ) : (
          <Results id={id} sent={sent} />
        )}
      </Box>
    </Panel>
  );
}

export function MessageScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const id = Number(useParams().id);
  const query = useCall(getBroadcast, { id });
  const [open, setOpen] = useState<Action>();
  const close = (): void => setOpen(undefined);
  const { data } = query;
  const actions =
    data &&
    ACTIONS[data.state]?.map((action) => (
      <SmallButton
        key={action}
        variant={action === 'schedule' ? 'primary' : 'secondary'}
        disabled={action === 'schedule' && data.awaitsApproval}
        onClick={() => setOpen(action)}
      >
        {t(`messages.${action}`)}
      </SmallButton>
    ));
  return (
    <Page title={data?.title[language] ?? t('messages.title')} actions={actions}>
      {data?.state === 'draft' && <WaitingRequest subject={`message:${id}`} />}
      <Loaded query={query}>
        {(message) => (
          <Grid
            templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 4fr) minmax(0, 5fr)' }}
            gap={4}
            alignItems="start"
          >
            <Facts message={message} />
            <Preview {...message} />
          </Grid>
        )}
      </Loaded>
      {open === 'edit' && <ComposeDialog draft={data} onClose={close} />}
      {open === 'test' && <TestDialog id={id} onClose={close} />}
      {open === 'schedule' && <ScheduleDialog id={id} onClose={close} />}
      {open === 'stop' && (
        <Confirm
          danger
          title={t('messages.stop')}
          submitLabel={t('messages.stop')}
          onSubmit={() => request(stopBroadcast, { id })}
          onClose={close}
        >
          {t('messages.stopEffect')}
        </Confirm>
      )}
    </Page>
  );
}
