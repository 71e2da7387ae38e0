import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { openCamera, release } from './open-camera';
import { readQr } from './read-qr';

const PAUSE_BETWEEN_FRAMES_MS = 150;

/** Plays the camera in `video` until it sees a QR. Gives false if there is no camera to use. */
export function useCameraScan(
  video: RefObject<HTMLVideoElement | null>,
  onRead: (text: string) => void,
): boolean {
  const [available, setAvailable] = useState(true);
  const report = useEffectEvent(onRead);

  useEffect(() => {
    let active = true;
    let stream: MediaStream | undefined;

    async function scan(): Promise<void> {
      stream = await openCamera();
      const player = video.current;
      if (!player) return;
      player.srcObject = stream;
      while (active) {
        const text = await readQr(
          player,
          { width: player.videoWidth, height: player.videoHeight },
          720,
        );
        if (text && active) return report(text);
        await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_FRAMES_MS));
      }
    }
    void scan()
      .catch(() => setAvailable(false))
      .finally(() => release(stream));
    return () => {
      active = false;
      release(stream);
    };
  }, [video]);

  return available;
}
