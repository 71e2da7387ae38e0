import { Box, Stack } from '@chakra-ui/react';
import { request, useCall } from '@krapao/api-client';
import { absoluteLink } from '@krapao/protocol';
import { Button, Notice, QrCode, showError } from '@krapao/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { beginLiveness, createLivenessLink, getLiveness, LINK_MINUTES } from '../../contract';
import { useT } from '../texts';
import type { Values } from '../wizard/application';
import { Turns, type Challenge } from './turns';
import { useSubWindowRecorder } from './use-recorder';

const POLL_MS = 2000;

export function LivenessQuestion(): ReactNode {
  const t = useT();
  const [challenge, setChallenge] = useState<Challenge>();
  const [link, setLink] = useState<string>();
  const {
    field: { value: recorded, onChange },
    fieldState,
  } = useController<Values, 'liveness'>({
    name: 'liveness',
    rules: { required: t('errors.liveness_required') },
  });
  const polled = useCall(getLiveness, {}, { pollMs: link && !recorded ? POLL_MS : false });
  const arrived = polled.isFetchedAfterMount && polled.data?.recorded;
  useEffect(() => {
    if (arrived && !recorded) onChange(true);
  }, [arrived, recorded, onChange]);
  const openSubWindow = useSubWindowRecorder(polled.refetch);

  async function start(): Promise<void> {
    setLink(undefined);
    if (!(await openSubWindow()))
      setChallenge(await request(beginLiveness, await request(createLivenessLink, {})));
  }

  async function showLink(): Promise<void> {
    const { token } = await request(createLivenessLink, {});
    setChallenge(undefined);
    // In the fragment, which reaches no server's log.
    setLink(absoluteLink(location.origin, `/ld#${token}`));
  }

  function finish(): void {
    setChallenge(undefined);
    onChange(true);
  }

  // The earlier turns stay until new ones have replaced them.
  if (recorded && !challenge) {
    return (
      <>
        <Notice tone="success">{t('liveness.recorded')}</Notice>
        <Button variant="plain" onClick={() => start().catch(showError)}>
          {t('liveness.retake')}
        </Button>
      </>
    );
  }
  return (
    <>
      {challenge ? (
        <Turns key={challenge.pass} {...challenge} onDone={finish} />
      ) : (
        <Box color="muted">{t('liveness.intro')}</Box>
      )}
      {link && (
        <Stack align="center" textAlign="center" gap={2}>
          <QrCode value={link} label={t('liveness.qr')} />
          <Box textStyle="small">{t('liveness.scan', { minutes: LINK_MINUTES })}</Box>
          <Box textStyle="tiny" color="muted" userSelect="all" wordBreak="break-all">
            {link}
          </Box>
        </Stack>
      )}
      <Notice tone="danger">{fieldState.error?.message}</Notice>
      <Button variant={challenge ? 'plain' : 'accent'} onClick={() => start().catch(showError)}>
        {t(challenge ? 'liveness.restart' : 'liveness.start')}
      </Button>
      <Button variant="plain" onClick={() => showLink().catch(showError)}>
        {t('liveness.otherPhone')}
      </Button>
    </>
  );
}
