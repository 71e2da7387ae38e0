// @vitest-environment jsdom
import { secureStorage } from '@krapao/api-client';
import { afterEach, expect, test, vi } from 'vitest';
import { openCamera } from './open-camera';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['nothing is chosen', '', 'Rear'],
  ['another is chosen', 'Macro', 'Macro'],
  ['the chosen one is gone', 'USB', 'Rear'],
  ['the chosen one will not open', 'Broken', 'Rear'],
])('when %s, exactly one camera ends up running', async (_when, chosen, expected) => {
  const running = new Set();
  const mediaDevices = {
    enumerateDevices: async () =>
      ['Rear', 'Macro', 'Broken'].map((label) => ({ kind: 'videoinput', label, deviceId: label })),
    async getUserMedia({ video }) {
      const label = video.deviceId?.exact ?? 'Rear';
      if (label === 'Broken' || running.size > 0) throw new DOMException('', 'NotReadableError');
      running.add(label);
      const tracks = () => [{ label, stop: () => running.delete(label) }];
      return { getTracks: tracks, getVideoTracks: tracks };
    },
  };
  vi.stubGlobal('navigator', { mediaDevices });
  secureStorage.setItem('camera', chosen);

  expect((await openCamera()).getVideoTracks()[0].label).toBe(expected);
  expect([...running]).toEqual([expected]);
});
