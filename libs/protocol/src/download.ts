import * as z from 'zod/mini';

export const DOWNLOAD_MINUTES = 5;

export interface DownloadLink {
  /** With its query, on the API's origin. */
  path: string;
}

/** The output of a call that offers a file. */
export const downloadLink: z.ZodMiniType<DownloadLink> = z.object({ path: z.string() });
