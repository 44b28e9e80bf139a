// What a got stream has besides a Duplex's members, and a stand-in only has to pass on.

export const EVENTS: readonly string[] = [
  'request',
  'redirect',
  'uploadProgress',
  'downloadProgress',
  'socket',
  'connect',
  'continue',
  'information',
  'upgrade',
]

export const PROPERTIES: readonly string[] = [
  'options',
  'response',
  'requestUrl',
  'redirectUrls',
  'ip',
  'isAborted',
  'socket',
  'downloadProgress',
  'uploadProgress',
  'timings',
  'isFromCache',
  'reusedSocket',
  'isReadonly',
]
