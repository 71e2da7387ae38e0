import type { PictureTool } from './picture-tool';
import { diffusion3 } from './tools/diffusion-3';
import { erase } from './tools/erase';
import { fluxSchnell } from './tools/flux-schnell';
import { generateVideo } from './tools/generate-video';
import { imageMasking } from './tools/image-masking';
import { imageToImage } from './tools/image-to-image';
import { imageUltra } from './tools/image-ultra';
import { imageUpscale } from './tools/image-upscale';
import { inPaint } from './tools/in-paint';
import { modelsMixer } from './tools/models-mixer';
import { outPaint } from './tools/out-paint';
import { plainUpscale } from './tools/plain-upscale';
import { portrait } from './tools/portrait';
import { relight } from './tools/relight';
import { removeBackground } from './tools/remove-background';
import { sdxlLightning } from './tools/sdxl-lightning';
import { searchRecolor } from './tools/search-recolor';
import { searchReplace } from './tools/search-replace';
import { sketch } from './tools/sketch';
import { stableImageCore } from './tools/stable-image-core';
import { structure } from './tools/structure';
import { textToImage } from './tools/text-to-image';
import { upscale } from './tools/upscale';

/** In the order of the hubs. */
export const PICTURE_TOOLS: readonly PictureTool[] = [
  textToImage,
  stableImageCore,
  imageUltra,
  diffusion3,
  sdxlLightning,
  fluxSchnell,
  modelsMixer,
  portrait,
  imageToImage,
  sketch,
  structure,
  erase,
  removeBackground,
  inPaint,
  imageMasking,
  outPaint,
  searchReplace,
  searchRecolor,
  relight,
  imageUpscale,
  upscale,
  plainUpscale,
  generateVideo,
];

export const findPictureTool = (id: string): PictureTool | undefined =>
  PICTURE_TOOLS.find((tool) => tool.id === id);
