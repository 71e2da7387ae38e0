import type { OutsideService } from '@krapao/http';
import sharp from 'sharp';
import { faceComparer } from './rekognition';

export const faceService: OutsideService = {
  name: 'rekognition',
  variable: 'REKOGNITION_ACCESS_KEY_ID',
  without: 'officers compare faces by eye alone',
  connect(env) {
    const compare = faceComparer(env);
    if (!compare) return undefined;
    // The one action that the key needs is the one to try. Finding no face is an answer.
    return async () => {
      const create = { width: 100, height: 100, channels: 3, background: 'white' } as const;
      const blank = await sharp({ create }).png().toBuffer();
      const result = await compare(blank, blank);
      if (typeof result === 'object') throw new Error(`It did not compare (${result.failure}).`);
      return 'It compared two blank pictures.';
    };
  },
};
