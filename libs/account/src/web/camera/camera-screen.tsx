import { Box, chakra } from '@chakra-ui/react';
import { secureStorage, STORAGE_KEYS } from '@krapao/api-client';
import { Button, ChoiceField, IconDisc, Notice, Panel, Screen } from '@krapao/ui';
import { Camera } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useT } from '../texts';
import { PermissionHelp } from './permission-help';
import { useCameraTest } from './use-camera-test';

function Preview({ stream }: { stream: MediaStream }): ReactNode {
  const t = useT();
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = stream;
  }, [stream]);
  return (
    <chakra.video
      ref={video}
      aria-label={t('camera.preview')}
      autoPlay
      muted
      playsInline
      w="full"
      aspectRatio={4 / 3}
      objectFit="cover"
      rounded="panel"
      bg="ink"
    />
  );
}

export function CameraScreen(): ReactNode {
  const t = useT();
  const { stream, problem, cameras, play, stop } = useCameraTest();
  const [chosen, setChosen] = useState(() => secureStorage.getItem(STORAGE_KEYS.camera) ?? '');

  function choose(label: string): void {
    secureStorage.setItem(STORAGE_KEYS.camera, label);
    setChosen(label);
    void play(label);
  }

  const footer = (
    <Button variant={stream ? 'secondary' : 'primary'} onClick={stream ? stop : () => play(chosen)}>
      {t(stream ? 'camera.stop' : 'camera.test')}
    </Button>
  );
  return (
    <Screen title={t('camera.title')} back="/other" footer={footer}>
      {stream ? (
        <Preview stream={stream} />
      ) : (
        <Panel display="flex" alignItems="center" gap={3}>
          <IconDisc icon={Camera} large />
          <Box>{t('camera.intro')}</Box>
        </Panel>
      )}
      <Notice tone="danger">{problem && t(`camera.problem.${problem}`)}</Notice>
      {cameras.length > 0 && (
        <ChoiceField
          label={t('camera.choose')}
          name="camera"
          stacked
          options={[
            { value: '', label: t('camera.automatic') },
            ...cameras.map((label) => ({ value: label, label })),
          ]}
          value={cameras.includes(chosen) ? chosen : ''}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      <PermissionHelp />
    </Screen>
  );
}
