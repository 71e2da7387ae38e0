import { fileId, type Purpose } from '@krapao/media/contract';
import { calendarDay, defineCall, editedVersion, nothing, text, version } from '@krapao/protocol';
import * as z from 'zod/mini';
import { id, written } from './fields';

export const BANNER_PICTURES = ['gift', 'card', 'locked', 'empty', 'maintenance'] as const;

export const BANNER_UPLOAD: Purpose = {
  name: 'banner',
  uploadedBy: ['shop'],
  privacy: 'public',
  longestSide: 1280,
};

/** One of our routes, or an https link. */
export const BUTTON_TARGET = /^(\/(?![/\\])|https:\/\/[^/\s])\S*$/;

const content = {
  picture: z.enum(BANNER_PICTURES),
  /** An uploaded picture, shown in place of the drawing. */
  fileId: z._default(z.nullable(fileId), null),
  title: written(80),
  text: written(2000),
  buttonLabel: written(40),
  buttonTarget: text(500).check(z.regex(BUTTON_TARGET, 'must begin with / or https://')),
};
const schedule = { firstDay: calendarDay, lastDay: z.nullable(calendarDay) };

const scheduledBanner = z.object({ id, version, ...content, ...schedule });
export type ScheduledBanner = z.output<typeof scheduledBanner>;

export const listLiveBanners = defineCall({
  path: 'home/banners',
  summary: 'The campaigns that run today',
  access: 'public',
  readOnly: true,
  quick: true,
  input: nothing,
  output: z.array(z.object({ id, ...content })),
  errors: [],
});

const forShopManagers = { access: 'staff', roles: ['shop'], errors: [] } as const;

export const listBanners = defineCall({
  ...forShopManagers,
  path: 'homeConsole/banners',
  summary: 'Every banner, past and planned',
  readOnly: true,
  input: nothing,
  output: z.array(scheduledBanner),
});

export const saveBanner = defineCall({
  ...forShopManagers,
  errors: ['file_not_found', 'page_not_found'],
  path: 'homeConsole/saveBanner',
  summary: 'Adds a banner, or with an id changes it',
  harmless: 'Content',
  input: z.object({ id: z.optional(id), version: editedVersion, ...content, ...schedule }).check(
    z.refine(({ firstDay, lastDay }) => !lastDay || lastDay >= firstDay, {
      path: ['lastDay'],
      error: 'is before firstDay',
    }),
  ),
  output: nothing,
  makesStale: [listBanners],
});

export const deleteBanner = defineCall({
  ...forShopManagers,
  path: 'homeConsole/deleteBanner',
  summary: 'Deletes a banner',
  harmless: 'Content',
  input: z.object({ id }),
  output: nothing,
  makesStale: [listBanners],
});
