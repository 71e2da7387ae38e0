// The server puts links into messages and return addresses. These two lists bring the routes into
// its type check, and nothing into its bundle.
/* eslint-disable @typescript-eslint/triple-slash-reference -- nothing imports an app */
/// <reference path="../../shell/src/domains.ts" />
/// <reference path="../../console/src/domains.ts" />
