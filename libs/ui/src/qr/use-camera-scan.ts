import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { openCamera, release } from './open-camera';
import type { BarcodeReader } from './read-barcode';
import { barcodeReader, readBarcode, readQr } from './read-qr';

const PAUSE_BETWEEN_FRAMES_MS = 150;
/** Most scans are of a QR and end sooner, and so never fetch the barcode reader. */
const FRAMES_BEFORE_BARCODES = 10;

/** Plays the camera in `video` until it sees a QR, or a bill's barcode. Gives false if there is no camera to use. */
export function useCameraScan(
  video: RefObject<HTMLVideoElement | null>,
  onRead: (text: string) => void,
  { bills }: { bills?: boolean } = {},
): boolean {
  const [available, setAvailable] = useState(true);
  const report = useEffectEvent(onRead);

  useEffect(() => {
    let active = true;
    let stream: MediaStream | undefined;
    let barcodes: BarcodeReader | undefined;

    async function startBarcodes(): Promise<void> {
      barcodes = await barcodeReader();
      // A camera's usual 640 pixels are too few.
      await stream?.getVideoTracks()[0]?.applyConstraints({ width: { ideal: 1920 } });
    }

    async function readFrame(player: HTMLVideoElement): Promise<string | null> {
      const size = { width: player.videoWidth, height: player.videoHeight };
      const barcode = barcodes && (await readBarcode(barcodes, player, size));
      return barcode?.startsWith('|') ? barcode : readQr(player, size, 720);
    }

    async function scan(): Promise<void> {
      stream = await openCamera();
      const player = video.current;
      if (!player) return;
      player.srcObject = stream;
      for (let frame = 0; active; frame++) {
        // Without it QRs are still read.
        if (bills && frame === FRAMES_BEFORE_BARCODES) startBarcodes().catch(() => undefined);
        const text = await readFrame(player);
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
  }, [video, bills]);

  return available;
}
