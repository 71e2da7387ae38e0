import type { StandIn } from '@krapao/http/stand-in';
import { cloudSpeechStandIn } from './cloud-speech';
import { geminiStandIn } from './gemini';
import { openAiStandIn } from './open-ai';
import { replicateStandIn } from './replicate';
import { stabilityStandIn } from './stability/service';

export const aiToolsStandIns: StandIn[] = [
  geminiStandIn,
  cloudSpeechStandIn,
  openAiStandIn,
  stabilityStandIn,
  replicateStandIn,
];
