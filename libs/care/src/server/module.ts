import { templateOf } from '@krapao/csv-reader';
import { type Platform, serveImport } from '@krapao/http';
import { onEvent, onJob, onSchedule } from '@krapao/jobs';
import { checkOutflows, memberVerified } from '@krapao/member/server';
import {
  type ModuleWithPayments,
  paymentRefunded,
  type Payments,
  paymentSettled,
} from '@krapao/payments/server';
import { CASE_PICTURE, FACE_FRAME } from '../contract';
import { LIST_IMPORT } from '../contract/risk';
import { auditClaims } from './audit';
import { memberCaseCalls } from './cases/member-calls';
import { staffCaseCalls } from './cases/staff-calls';
import { approvalCalls } from './claims/approvals';
import { followRefund } from './claims/disputes';
import { tellHolders, tellHoldersJob } from './claims/holds';
import { claimCalls } from './claims/member-calls';
import { holdReviewCalls } from './claims/review-calls';
import { tendClaimById, tendClaimJob, tendClaimsAgainst, tendDueClaims } from './claims/tend-claim';
import { careDemo } from './demo';
import { faceCalls } from './faces/calls';
import { faceReviewCalls } from './faces/review';
import { limitCalls } from './limits/calls';
import { outflowCheck } from './limits/outflow-check';
import { memberPageCalls } from './member-page/calls';
import { memberPageExtensions } from './member-page/sources';
import { overview } from './overview';
import { personalData } from './personal-data';
import type { CarePorts, Context } from './ports';
import { ruleCalls } from './rules/calls';
import { judgeNewMovements } from './rules/judge-member';
import { RULE_SETTINGS } from './rules/rule-book';
import { THAI_LIST_COLUMNS } from './screening/columns';
import { importList } from './screening/import-list';
import { reportFile, screeningCalls } from './screening/reports';
import { screenAllJob, screenMembers, screenNextBatch } from './screening/screen-members';
import {
  caseSettings,
  faceScoreFloor,
  limitSettings,
  reportFrom,
  settingRules,
  watchSettings,
} from './settings';
import { alertAboutOverdue, prune, skipAnswerWaits } from './upkeep';

export function careModule(
  { keys }: Platform,
  payments: Payments,
  ports: CarePorts = {},
): ModuleWithPayments {
  const context: Context = { ...ports, keys, payments };
  const report = reportFile(keys);
  return {
    name: 'care',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...limitCalls(ports),
      ...faceCalls(ports),
      ...faceReviewCalls(context),
      ...memberCaseCalls(context),
      ...staffCaseCalls(context),
      ...claimCalls(context),
      ...holdReviewCalls,
      ...approvalCalls(context),
      ...memberPageCalls(ports),
      ...ruleCalls,
      ...screeningCalls(report),
    ],
    routes: serveImport(
      LIST_IMPORT,
      (request) => importList(keys, request),
      templateOf(THAI_LIST_COLUMNS),
    ),
    downloads: [report],
    extensions: [checkOutflows(outflowCheck(ports)), ...memberPageExtensions, ...overview],
    workers: [
      onSchedule('* * * * *', 'care.judge-movements', judgeNewMovements),
      onSchedule('* * * * *', 'care.tend-claims', tendDueClaims),
      onSchedule('0 9 * * *', 'care.alert-overdue', (db) => db.transaction(alertAboutOverdue)),
      onSchedule('50 3 * * *', 'care.prune', prune),
      onJob(tendClaimJob, ({ id }, { db }) => tendClaimById(db, id)),
      onJob(tellHoldersJob, ({ id }, { db }) => db.transaction((tx) => tellHolders(tx, id))),
      onJob(screenAllJob, ({ after }, { db }) =>
        db.transaction((tx) => screenNextBatch(tx, keys, after)),
      ),
      onEvent(memberVerified, 'care.screen-member', (tx, { memberId }) =>
        screenMembers(tx, keys, [memberId]),
      ),
      onEvent(
        paymentSettled,
        'care.cover-shortfall',
        async (tx, { payeeMemberId }) => {
          if (payeeMemberId) await tendClaimsAgainst(tx, payeeMemberId);
        },
        { only: ({ payeeMemberId }) => Boolean(payeeMemberId) },
      ),
      onEvent(paymentRefunded, 'care.follow-refund', (tx, { transactionId }) =>
        followRefund(tx, context, transactionId ?? ''),
      ),
    ],
    uploads: [CASE_PICTURE, FACE_FRAME],
    settings: [
      ...Object.values(limitSettings),
      faceScoreFloor,
      ...Object.values(caseSettings),
      ...Object.values(watchSettings),
      ...RULE_SETTINGS,
      reportFrom,
    ],
    settingRules,
    skipWaits: skipAnswerWaits,
    personalData: personalData(keys),
    demo: careDemo,
    audit: auditClaims,
  };
}
