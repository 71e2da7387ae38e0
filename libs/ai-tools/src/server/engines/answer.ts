import { isDocument, type Library } from '@krapao/media/server';
import { readSettings } from '@krapao/settings';
import { aiErrors, type Tool } from '../../contract';
import type { Engine, Task } from '../pipeline/pipeline';
import type { Gemini } from '../providers/gemini/client';
import { fileDataOf } from '../providers/gemini/files';
import { askGemini, type MediaPart } from '../providers/gemini/generate';
import { inlinePicture } from '../providers/gemini/inline-picture';
import type { OpenAi } from '../providers/open-ai';
import { aiSettings } from '../settings';
import { allowanceOf, withLength } from './allowance';
import { instructionOf, turnsOf } from './conversation';

const isPlainChat = ({ inputs, grounded }: Tool): boolean => !inputs && !grounded;

async function mediaOf(
  gemini: Gemini,
  library: Library,
  task: Task,
): Promise<Map<string, MediaPart>> {
  const parts = new Map<string, MediaPart>();
  for (const file of task.files) {
    const part = isDocument(file)
      ? { fileData: await fileDataOf(gemini, library, file, task) }
      : await inlinePicture(library, file);
    parts.set(file.id, part);
  }
  return parts;
}

/** Gemini's terms bar under-18s, who get plain chat from the OpenAI-compatible server or nothing. */
export function answerEngine(library: Library, gemini?: Gemini, openAi?: OpenAi): Engine {
  return {
    streams: true,
    barred(tool, isAdult) {
      if ((openAi && isPlainChat(tool)) || (gemini && isAdult)) return null;
      return gemini ? 'adults_only' : 'unavailable';
    },
    async run(task) {
      const { db, job, tool, signal, write, spend } = task;
      const { geminiModel, openAiModel, preferOpenAi } = await readSettings(db, aiSettings);
      const instruction = await instructionOf(task);
      const allowance = await allowanceOf(task, instruction);
      const chat = { instruction: withLength(instruction, allowance), signal, write, spend };
      const allowed = task.isAdult ? gemini : undefined;
      if (openAi && isPlainChat(tool) && (preferOpenAi || !allowed)) {
        const turns = turnsOf(allowance.past, job, new Map());
        return { model: openAiModel, usage: await openAi({ ...chat, turns, model: openAiModel }) };
      }
      if (!allowed) throw aiErrors.refusal('unavailable');
      const turns = turnsOf(allowance.past, job, await mediaOf(allowed, library, task));
      return {
        model: geminiModel,
        ...(await askGemini(
          allowed,
          { ...chat, turns, model: geminiModel },
          { grounded: tool.grounded, answerTokens: allowance.answerTokens },
        )),
      };
    },
  };
}
