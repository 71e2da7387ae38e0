import { onlyRow } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { bangkokDay } from '@krapao/thai';
import { saveBanner, saveHelp, saveSurvey } from '../contract';
import content from './demo-content.json';
import { banners, helpArticles } from './schema';
import type { PayReward } from './ports';
import { recordAnswers } from './survey/answer-survey';
import { writeSurvey } from './survey/write-survey';

export const homeDemo = (payReward?: PayReward): DemoStep[] => [
  {
    id: 'content',
    daysAgo: 7,
    time: '09:00',
    async run(tx) {
      const schedule = { firstDay: bangkokDay(tx.now()), lastDay: null };
      await tx
        .insert(banners)
        .values(
          content.banners.map((banner) => saveBanner.input.parse({ ...banner, ...schedule })),
        );
      await tx
        .insert(helpArticles)
        .values(
          content.help.map((article, index) =>
            saveHelp.input.parse({ ...article, position: (index + 1) * 10 }),
          ),
        );
      const { id } = onlyRow(
        await writeSurvey(
          tx,
          saveSurvey.input.parse({ ...content.survey, rewardHundredths: payReward ? 500 : 0 }),
        ),
      );
      await recordAnswers(
        tx,
        DEMO_MEMBER_IDS.merchant,
        {
          id,
          revision: 1,
          answers: [5, 1, 'อยากให้มีเสียงเตือนเวลาเงินเข้า'],
        },
        payReward,
      );
      await recordAnswers(
        tx,
        DEMO_MEMBER_IDS.corporate,
        { id, revision: 1, answers: [4, 0] },
        payReward,
      );
    },
  },
];
