import { PICTURE_TOOLS } from '../pictures/list';
import { receiptTool } from './receipt';
import { speechTool, transcriptTool } from './speech';
import { audioTool, chatTool, documentTool, searchTool, visionTool } from './text';
import type { Tool } from './tool';

/** In the order of the hubs. Only the server reads this: screens get it from `listTools`. */
export const TOOLS: readonly Tool[] = [
  chatTool,
  documentTool,
  searchTool,
  receiptTool,
  visionTool,
  speechTool,
  transcriptTool,
  audioTool,
  ...PICTURE_TOOLS,
];
