export { LINE_ERROR_CODES, LineError, type LineErrorCode } from './line-error';
export {
  lineAccessToken,
  lineIdToken,
  lineUserId,
  logInToLineAgain,
  renewLineLogin,
} from './login';
export { canSendToChat, canShare, sendToChat, share, type ChatMessage } from './messages';
export {
  hasPermission,
  isFriend,
  isInLine,
  LINE_PERMISSIONS,
  openExternal,
  permanentLink,
  scanWithLine,
} from './features';
export { ownPath, routeOf } from './redirect';
export { startLine, type LineStart } from './start-line';
