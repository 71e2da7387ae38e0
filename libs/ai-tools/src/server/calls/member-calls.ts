import { handle, type Handler } from '@krapao/http';
import { readStorage } from '@krapao/media/server';
import { isAdult, requireMember } from '@krapao/member/server';
import { chatTool, getStanding, listTools, savePreferences, TOOLS } from '../../contract';
import { readPurses, sumOf } from '../pipeline/credit';
import type { Pipeline } from '../pipeline/pipeline';
import { requirePrompt } from '../pipeline/validate';
import { changePreferences, readPreferences } from '../preferences';
import { readToolSettings } from '../settings';

export function memberCalls({ platform, billing, engines }: Pipeline): Handler[] {
  return [
    handle(listTools, async ({ db, caller }) => {
      const adult = isAdult(await requireMember(db, caller.memberId), db.now());
      return (await readToolSettings(db, TOOLS)).map(({ tool, on, rates }) => ({
        ...tool,
        rates,
        barred: on ? engines[tool.engine].barred(tool, adult) : 'unavailable',
      }));
    }),
    handle(getStanding, async ({ db, caller: { memberId } }) => ({
      credit: (await readPurses(db, billing, memberId)).map(({ source, parts }) => ({
        name: source.name,
        hundredths: sumOf(parts),
      })),
      proUntil: (await billing.proUntil?.(db, memberId))?.toISOString() ?? null,
      canClaimWelcome: (await billing.canClaimWelcome?.(db, platform.keys, memberId)) ?? false,
      storage: await readStorage(db, memberId),
      preferences: await readPreferences(db, memberId),
    })),
    handle(savePreferences, async ({ db, caller, input }) => {
      if (input.instructions) await requirePrompt(db, chatTool, input.instructions, {});
      await changePreferences(db, caller.memberId, input);
      return {};
    }),
  ];
}
