const NOTES_HZ = [784, 988, 1319];
const NOTE_SECONDS = 0.14;
const RING_SECONDS = 0.5;

let speaker: AudioContext | undefined;

/** A browser makes no sound until this has been called during a tap. */
export function wakeSpeaker(): void {
  if (!('AudioContext' in globalThis)) return;
  speaker ??= new AudioContext();
  void speaker.resume();
}

export function chime(): void {
  if ('vibrate' in navigator) navigator.vibrate(200);
  // A suspended speaker would ring later, for a payment that is long past.
  if (speaker?.state !== 'running') return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = speaker.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(speaker, { frequency });
    const volume = new GainNode(speaker);
    volume.gain
      .setValueAtTime(0.4, start)
      .exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
