import { useEffect, useEffectEvent, useRef, useState } from 'react';

// The server takes mp3 and m4a. AAC is what the provider expects of an m4a, so it comes first.
const TYPES = ['audio/mp4;codecs=mp4a.40.2', 'audio/mp4'];
// Short of a minute, so that the price is a minute's whatever the encoder adds.
const MAX_SECONDS = 58;

const recordingType = (): string | undefined =>
  'MediaRecorder' in window && 'mediaDevices' in navigator
    ? TYPES.find((type) => MediaRecorder.isTypeSupported(type))
    : undefined;

interface Recorder {
  state: 'unsupported' | 'denied' | 'idle' | 'recording';
  seconds: number;
  start(): void;
  finish(): void;
}

/** The microphone is let go at the end, and when the component goes, which drops the recording. */
export function useRecorder(onRecorded: (recording: Blob) => void): Recorder {
  const [state, setState] = useState<Recorder['state']>(() =>
    recordingType() ? 'idle' : 'unsupported',
  );
  const [isWanted, setIsWanted] = useState(false);
  const [seconds, setSeconds] = useState(0);
  const recorder = useRef<MediaRecorder>(undefined);
  const handOver = useEffectEvent(onRecorded);

  useEffect(() => {
    if (!isWanted) return undefined;
    let isDropped = false;
    let timer: ReturnType<typeof setInterval> | undefined;
    const opening = navigator.mediaDevices.getUserMedia({ audio: true });

    function record(stream: MediaStream): void {
      if (isDropped) return;
      const started = new MediaRecorder(stream, { mimeType: recordingType() });
      const startedAt = performance.now();
      started.ondataavailable = ({ data }) => {
        if (isDropped) return;
        setIsWanted(false);
        setState('idle');
        handOver(data);
      };
      started.start();
      recorder.current = started;
      setSeconds(0);
      setState('recording');
      timer = setInterval(() => {
        const elapsed = Math.floor((performance.now() - startedAt) / 1000);
        setSeconds(elapsed);
        if (elapsed >= MAX_SECONDS) started.stop();
      }, 250);
    }

    opening.then(record).catch(() => {
      setIsWanted(false);
      setState('denied');
    });
    return () => {
      isDropped = true;
      clearInterval(timer);
      opening
        .then((stream) => stream.getTracks().forEach((track) => track.stop()))
        .catch(() => undefined);
    };
  }, [isWanted]);

  return { state, seconds, start: () => setIsWanted(true), finish: () => recorder.current?.stop() };
}
