import { openCamera, releaseCamera } from '@krapao/ui';
import { useEffect, useRef, useState } from 'react';

export type CameraProblem = 'denied' | 'missing' | 'busy';

interface CameraTest {
  stream?: MediaStream;
  problem?: CameraProblem;
  /** By label. Known once a camera has been allowed. */
  cameras: string[];
  /** Plays the camera with this label, or the rear one where there is none such. */
  play(label: string): Promise<void>;
  stop(): void;
}

function problemOf(error: unknown): CameraProblem {
  const { name } = error as Error;
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'denied';
  return name === 'NotReadableError' || name === 'AbortError' ? 'busy' : 'missing';
}

async function listCameras(): Promise<MediaDeviceInfo[]> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter(({ kind, label }) => kind === 'videoinput' && label);
}

export function useCameraTest(): CameraTest {
  const [state, setState] = useState<Pick<CameraTest, 'stream' | 'problem'>>({});
  const [cameras, setCameras] = useState<string[]>([]);
  const current = useRef<{ stream?: MediaStream; ended?: true }>({});

  function end(): void {
    current.current.ended = true;
    releaseCamera(current.current.stream);
  }
  useEffect(() => end, []);

  async function play(label: string): Promise<void> {
    end();
    const attempt: typeof current.current = (current.current = {});
    let problem: CameraProblem | undefined;
    try {
      attempt.stream = await openCamera(label);
    } catch (error) {
      problem = problemOf(error);
    }
    // The member may have left, or picked another, while the phone was asking for permission.
    if (attempt.ended) return releaseCamera(attempt.stream);
    setState({ stream: attempt.stream, problem });
    const found = await listCameras().catch(() => []);
    setCameras([...new Set(found.map((camera) => camera.label))]);
  }

  function stop(): void {
    end();
    setState({});
  }

  return { ...state, cameras, play, stop };
}
