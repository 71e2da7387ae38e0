import core from '@line/liff/core';
import GetAccessToken from '@line/liff/get-access-token';
import GetFriendship from '@line/liff/get-friendship';
import GetIdToken from '@line/liff/get-id-token';
import GetOs from '@line/liff/get-os';
import GetProfile from '@line/liff/get-profile';
import GetContext from '@line/liff/get-context';
import IsApiAvailable from '@line/liff/is-api-available';
import IsInClient from '@line/liff/is-in-client';
import IsLoggedIn from '@line/liff/is-logged-in';
import Login from '@line/liff/login';
import Logout from '@line/liff/logout';
import OpenWindow from '@line/liff/open-window';
import PermanentLink from '@line/liff/permanent-link';
import Permission from '@line/liff/permission';
import ScanCodeV2 from '@line/liff/scan-code-v2';
import SendMessages from '@line/liff/send-messages';
import ShareTargetPicker from '@line/liff/share-target-picker';

// The pluggable build is smaller than the full one, and fetches no extensions.
const MODULES = [
  GetAccessToken,
  GetContext,
  GetFriendship,
  GetIdToken,
  GetOs,
  GetProfile,
  IsApiAvailable,
  IsInClient,
  IsLoggedIn,
  Login,
  Logout,
  OpenWindow,
  PermanentLink,
  Permission,
  ScanCodeV2,
  SendMessages,
  ShareTargetPicker,
];

function assemble(): typeof core {
  for (const Module of MODULES) core.use(new Module() as Parameters<typeof core.use>[0]);
  return core;
}

// A plain re-export would let the bundler skip this file, and the modules with it.
export const liff = assemble();
