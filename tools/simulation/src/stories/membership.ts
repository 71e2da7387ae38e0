import { claimWelcome, giveUpCredit } from '@krapao/ai-credit/contract';
import { answerSurvey } from '@krapao/home/contract';
import { giveUpPoints } from '@krapao/points/contract';
import { PIN } from '../cluster';
import { promoOf } from '../model/model';
import { OPENING, SURVEY_REWARD } from '../populate';
import { askOnce, type Stories, type Story } from './story';
import { takeOut } from './withdrawals';

const WELCOME = 2_000;

const comesAndGoes: Story = async (stage) => {
  const { ask, model } = stage;
  const member = await stage.newcomer();
  await ask(member, claimWelcome, {});
  model.expect({ reason: 'welcome' }, [[member.id, 'credit', WELCOME]]);
  await askOnce(stage, 'survey_answered', member, answerSurvey, { ...stage.survey, answers: [5] });
  model.expect({ reason: 'reward' }, [[promoOf(member.id), 'points', SURVEY_REWARD]]);

  await ask(member, giveUpCredit, { amountHundredths: WELCOME, pinCode: PIN });
  model.expect({ reason: 'given_up' }, [[member.id, 'credit', -WELCOME]]);
  const points = OPENING.points;
  await ask(member, giveUpPoints, { amountHundredths: points, pinCode: PIN });
  model.expect({ reason: 'given_up' }, [[member.id, 'points', -points]]);
  model.expect({ reason: 'given_up' }, [[promoOf(member.id), 'points', -SURVEY_REWARD]]);
  await takeOut(stage, member, { amountSatang: OPENING.satang, closing: true });
};

export const membership: Stories = {
  'gifts, giving up and a closing withdrawal': [1, comesAndGoes],
};
