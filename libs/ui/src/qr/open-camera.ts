import { secureStorage, STORAGE_KEYS } from '@krapao/api-client';

/**
 * The label of the camera that the member chose in the settings. Not its id, which an in-app
 * browser may change at every visit.
 */
export const chosenCamera = (): string | null => secureStorage.getItem(STORAGE_KEYS.camera);

export function release(stream: MediaStream | undefined): void {
  stream?.getTracks().forEach((track) => track.stop());
}

const open = (video: MediaTrackConstraints): Promise<MediaStream> =>
  navigator.mediaDevices.getUserMedia({ video });
const openRear = (): Promise<MediaStream> => open({ facingMode: 'environment' });

/** The chosen camera, or the rear one where that is gone or will not open. */
export async function openCamera(label = chosenCamera()): Promise<MediaStream> {
  // Labels are blank until a camera is open.
  const rear = await openRear();
  if (!label || rear.getVideoTracks()[0]?.label === label) return rear;

  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  const chosen = devices.find((device) => device.kind === 'videoinput' && device.label === label);
  if (!chosen) return rear;
  // Many phones cannot run two cameras at once.
  release(rear);
  return open({ deviceId: { exact: chosen.deviceId } }).catch(openRear);
}
