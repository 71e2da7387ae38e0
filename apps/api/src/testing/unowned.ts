const under = (service: string, names: string): string[] =>
  names.split(' ').map((name) => `${service}/${name}`);

/** Calls whose input names nothing: what they touch follows from the caller. */
export const WITHOUT_IDS = [
  ...under('authentication', 'login changePassword requestPasswordOtp setPassword'),
  ...under('pubsubAccount', 'updateNames exportLink deleteAccount'),
  ...under('pubsubAccount', 'securityEvents proveByPassword requestNewMobileOtp changeMobile'),
  ...under('emailService', 'sendCode verify'),
  ...under('wallet', 'requestOtp unfreeze cvv setCardPin topUpQuote topUp history statementLink'),
  ...under('points', 'giveUp bots buyBot entries totals bonuses friendBonuses'),
  ...under('aiCredit', 'history buy giveUp setRenewal'),
  ...under('corporate', 'setDefaultCap fund usage usageLink check checks'),
  ...under('gallery', 'groups closeTask'),
  ...['linepx/member/setLanguage', 'location/findPlaces', 'media/galleryPictures'],
  ...['payment/sources', 'checkout/orders', 'promptBook/search', 'staff/login'],
  ...['aichat/threads', 'aiService/savePreferences'],
  // The domain generator adds a line above this one.
];

/** Calls whose ids are meant to pass between people. */
export const SHARED = [
  // The operator's own.
  ...['product/list', 'product/detail', 'checkout/quote', 'home/answerSurvey'],
  // Whom to pay or invite, shown masked.
  ...under('wallet', 'transferQuote transfer saveReceiver'),
  ...under('points', 'receiver transfer'),
  ...under('posBackend', 'lookUpQr checkPayment pay'),
  ...['community/checkCode', 'community/join', 'corporate/invite'],
  // Holding the secret is the permission.
  ...['genPaymentSlip/check', 'aiCredit/redeemCode', 'corporate/preview'],
  ...under('wallet', 'requestLinkOtp linkCard'),
  ...under('liveDetect', 'begin finish'),
  ...under('staff', 'invitation acceptInvitation'),
  // A mobile number, proved by its OTP.
  ...under('authentication', 'requestMobileOtp verifyMobileOtp checkApplication register'),
  ...under('authentication', 'checkClaim claimMembership moveMembership moveWithNewPassword'),
  'authentication/claimRecycledNumber',
];

/** The routes that are not calls, by what guards them. */
export const ROUTES = {
  byOwner: ['aichat/stream/:jobId', 'media/files/:id/:variant', 'media/chat-copies/:id/:copy'],
  bySealedLink: [
    ...['pubsubAccount/export', 'wallet/statementFile', 'corporate/usageFile', 'checkout/paper'],
    ...['posBackend/poster', 'posBackend/salesFile', 'shopConsole/exportFile'],
  ],
  forStaff: ['pointsConsole/importMembers', 'pointsConsole/importHistory', 'shopConsole/import'],
  withoutIds: ['media/uploads/:purpose', 'corporate/importPeople'],
  bySecret: under('subWindow', 'msit subscribe mst appData result origin'),
  fromProviders: [
    ...['payment/scbCallback', '2c2pBackend/notification', '2c2pLocation/return'],
    'wallet/payoutNotification',
  ],
};
