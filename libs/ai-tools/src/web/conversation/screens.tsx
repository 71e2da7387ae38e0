import type { ReactNode } from 'react';
import { audioTool, chatTool, documentTool, searchTool, visionTool } from '../../contract';
import { Conversation } from './conversation';

export const ChatScreen = (): ReactNode => <Conversation tool={chatTool} />;
export const SearchScreen = (): ReactNode => <Conversation tool={searchTool} />;
export const DocumentScreen = (): ReactNode => <Conversation tool={documentTool} />;
export const AudioScreen = (): ReactNode => <Conversation tool={audioTool} />;
export const VisionScreen = (): ReactNode => (
  <Conversation tool={visionTool} examplesPath="/ai/gemini_vision_pro/example" />
);
