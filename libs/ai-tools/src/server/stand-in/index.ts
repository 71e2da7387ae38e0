import type { StandIn } from '@krapao/http/stand-in';
import { cloudSpeechStandIn } from './cloud-speech';
import { geminiStandIn } from './gemini';
import { openAiStandIn } from './open-ai';

export const aiToolsStandIns: StandIn[] = [geminiStandIn, cloudSpeechStandIn, openAiStandIn];
