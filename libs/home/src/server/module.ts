import type { PersonalData, Platform } from '@krapao/http';
import type { ModuleWithUploads } from '@krapao/media/server';
import { eq } from 'drizzle-orm';
import { BANNER_UPLOAD } from '../contract';
import { bannerCalls } from './banners';
import { homeDemo } from './demo';
import { helpCalls } from './help';
import { surveyAnswers, surveys } from './schema';
import type { HomePorts } from './ports';
import { surveyCalls } from './survey/calls';

const personalData: PersonalData = {
  tables: { 'home.survey_answers': { export: 'included', erase: 'deleted' } },
  export: async (db, memberId) => ({
    surveys: await db
      .select({
        title: surveys.title,
        questions: surveys.questions,
        answers: surveyAnswers.answers,
        at: surveyAnswers.at,
      })
      .from(surveyAnswers)
      .innerJoin(surveys, eq(surveys.id, surveyAnswers.surveyId))
      .where(eq(surveyAnswers.memberId, memberId)),
  }),
  async erase(tx, memberId) {
    await tx.delete(surveyAnswers).where(eq(surveyAnswers.memberId, memberId));
  },
};

export function homeModule({ keys }: Platform, ports: HomePorts = {}): ModuleWithUploads {
  return {
    name: 'home',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [...bannerCalls(ports), ...helpCalls, ...surveyCalls(keys, ports)],
    uploads: [BANNER_UPLOAD],
    demo: homeDemo(ports.payReward),
    personalData,
  };
}
