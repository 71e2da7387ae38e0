import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { Button, openCamera, releaseCamera } from '@krapao/ui';
import { Camera } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useT } from './texts';

/** A document is shot with the rear camera, and a face with the front one. */
export type Guide = 'document' | 'face';

const FRAMES = {
  document: { w: '88%', aspectRatio: 1.55, rounded: 'control' },
  face: { h: '82%', aspectRatio: 0.76, rounded: '50%' },
} as const;

async function openFor(guide: Guide): Promise<MediaStream> {
  const stream = await (guide === 'face'
    ? navigator.mediaDevices.getUserMedia({ video: { facingMode: 'user' } })
    : openCamera());
  // A camera opens at 640 pixels, at which small print cannot be read.
  await stream
    .getVideoTracks()[0]
    ?.applyConstraints({ width: { ideal: 1920 } })
    .catch(() => undefined);
  return stream;
}

function snap(video: HTMLVideoElement): Promise<Blob | null> {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
  canvas.getContext('2d')?.drawImage(video, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.92));
}

interface ViewfinderProps {
  guide: Guide;
  onPhoto(photo: Blob): void;
  onFailure(): void;
}

export function Viewfinder({ guide, onPhoto, onFailure }: ViewfinderProps): ReactNode {
  const t = useT();
  const video = useRef<HTMLVideoElement>(null);
  const [ready, setReady] = useState(false);
  const fail = useEffectEvent(onFailure);

  useEffect(() => {
    let closed = false;
    const opening = openFor(guide);
    opening.then(
      (stream) => {
        if (!closed && video.current) video.current.srcObject = stream;
      },
      () => closed || fail(),
    );
    return () => {
      closed = true;
      opening.then(releaseCamera, () => undefined);
    };
  }, [guide]);

  async function shoot(): Promise<void> {
    const photo = video.current && (await snap(video.current));
    if (photo) onPhoto(photo);
    else onFailure();
  }

  return (
    <Stack gap={2}>
      <Box
        position="relative"
        aspectRatio={guide === 'face' ? 1 : 4 / 3}
        overflow="hidden"
        bg="ink"
        rounded="panel"
      >
        <chakra.video
          ref={video}
          aria-label={t('viewfinder')}
          autoPlay
          muted
          playsInline
          onPlaying={() => setReady(true)}
          position="absolute"
          boxSize="full"
          objectFit="cover"
          // People expect a mirror. The photo itself is not mirrored.
          transform={guide === 'face' ? 'scaleX(-1)' : undefined}
        />
        <Flex position="absolute" inset={0} align="center" justify="center">
          <Box
            {...FRAMES[guide]}
            borderWidth="3px"
            borderColor="secondary"
            boxShadow="0 0 0 100vmax {colors.scrim}"
          />
        </Flex>
      </Box>
      <Button variant="accent" disabled={!ready} onClick={() => void shoot()}>
        <Camera size={20} aria-hidden />
        {t('shoot')}
      </Button>
    </Stack>
  );
}
