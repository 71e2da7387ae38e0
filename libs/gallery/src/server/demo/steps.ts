import { createHash } from 'node:crypto';
import type { Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import { within, type Library } from '@krapao/media/server';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { bangkokDay } from '@krapao/thai';
import sharp from 'sharp';
import { GALLERY_PHOTO } from '../../contract';
import { fillAlbum, openAlbum } from '../albums/albums';
import { ownItems } from '../items/read-items';
import { addPhoto } from '../tasks/sync';
import { cameraTags, type Shot } from './camera-tags';
import { drawScene, type Light, type Subject } from './scenes';

const memberId = DEMO_MEMBER_IDS.verified;
const PHONE = ['samsung', 'Galaxy A55'] as const;
/** It has no GPS, which leaves album improvement something to do. */
const CAMERA = ['FUJIFILM', 'X-T30'] as const;
const HOURS = { morning: '07', noon: '12', sunset: '18', night: '20' };

interface Outing {
  daysAgo: number;
  album?: string;
  position: Shot['position'];
  photos: [Subject, Light, Shot['camera']?][];
}

const OUTINGS: Outing[] = [
  {
    daysAgo: 40,
    album: 'เที่ยวเชียงใหม่',
    position: [18.79, 98.98],
    photos: [
      ['hills', 'morning'],
      ['temple', 'morning', CAMERA],
      ['noodles', 'noon'],
      ['hills', 'sunset'],
      ['temple', 'sunset', CAMERA],
      ['lanterns', 'night'],
    ],
  },
  {
    daysAgo: 16,
    album: 'ทะเลกระบี่',
    position: [8.07, 98.91],
    photos: [
      ['beach', 'morning'],
      ['beach', 'noon'],
      ['beach', 'sunset'],
    ],
  },
  {
    daysAgo: 3,
    position: [13.75, 100.5],
    photos: [
      ['temple', 'noon'],
      ['city', 'sunset'],
      ['city', 'night'],
    ],
  },
];

async function syncOuting(tx: Tx, library: Library, outing: Outing): Promise<void> {
  const day = bangkokDay(tx.now()).replaceAll('-', ':');
  const ids: string[] = [];
  for (const [subject, light, camera = PHONE] of outing.photos) {
    const time = `${day} ${HOURS[light]}:${10 + 7 * ids.length}:00`;
    const position = camera === PHONE ? outing.position : undefined;
    const photo = await sharp(drawScene(subject, light))
      .withExif(cameraTags({ time, camera, position }))
      .jpeg({ quality: 92 })
      .toBuffer();
    const fingerprint = createHash('sha256').update(photo).digest('hex');
    const upload = { purpose: GALLERY_PHOTO, memberId, key: fingerprint, source: [photo] };
    const { id } = await library.save(within(tx), upload);
    await addPhoto(tx, memberId, { fileId: id, fingerprint, fileName: `${subject}-${light}.jpg` });
    ids.push(id);
  }
  if (outing.album) {
    await fillAlbum(tx, await openAlbum(tx, memberId, outing.album), ownItems(memberId, ids));
  }
}

export const demoSteps = (library: Library): DemoStep[] =>
  OUTINGS.map((outing) => ({
    id: `photos-${outing.daysAgo}`,
    daysAgo: outing.daysAgo,
    time: '21:30',
    run: (tx) => syncOuting(tx, library, outing),
  }));
