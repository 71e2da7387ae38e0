import type { Platform } from '@krapao/http';
import { onEvent, onJob } from '@krapao/jobs';
import {
  addedToGallery,
  createLibrary,
  filesView,
  type ModuleWithUploads,
} from '@krapao/media/server';
import { eq } from 'drizzle-orm';
import { GALLERY_PHOTO } from '../contract';
import { albumCalls } from './albums/calls';
import { demoSteps } from './demo/steps';
import { loadTowns } from './facts/gazetteer';
import { itemCalls } from './items/calls';
import { adoptFiles } from './items/change-items';
import { personalData } from './personal-data';
import { taskCalls } from './tasks/calls';
import { advanceImprovement, improveStep } from './tasks/improvement';

export function galleryModule(platform: Platform): ModuleWithUploads {
  return {
    name: 'gallery',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    uploads: [GALLERY_PHOTO],
    calls: [...itemCalls(platform), ...albumCalls(platform.keys), ...taskCalls],
    workers: [
      onEvent(addedToGallery, 'gallery.adopt', (tx, { id }) =>
        adoptFiles(tx, eq(filesView.id, id)),
      ),
      onJob(improveStep, async ({ memberId }, { db }) => {
        await loadTowns();
        await db.transaction((tx) => advanceImprovement(tx, memberId));
      }),
    ],
    demo: demoSteps(createLibrary(platform)),
    personalData,
  };
}
