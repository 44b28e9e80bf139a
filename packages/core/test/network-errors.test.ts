import { expect, test } from 'vitest'
import { world } from './world.js'

const error = (fields: object, message = 'failed') => Object.assign(new Error(message), fields)
const onConnect = (code: string) => error({ code, syscall: 'connect' })
const several = (...codes: string[]) => Object.assign(new AggregateError(codes.map(onConnect)), { code: codes[0] })

test.each<[string, Error, boolean]>([
  ['no local port is free', onConnect('EADDRNOTAVAIL'), true],
  ['no file descriptor is free for a socket', onConnect('EMFILE'), true],
  ['a Unix socket is missing', onConnect('ENOENT'), true],
  ['a file is missing', error({ code: 'ENOENT', syscall: 'open' }), false],
  ['connecting is forbidden', onConnect('EACCES'), false],
  ['one address is unusable and another is down', several('EAFNOSUPPORT', 'ECONNREFUSED'), true],
  ['the same, wrapped', new TypeError('fetch failed', { cause: several('EINVAL', 'ETIMEDOUT') }), true],
  ['every address is unusable', several('EAFNOSUPPORT', 'EACCES'), false],
  ['a TLS record is damaged', error({ code: 'ERR_SSL_DECRYPTION_FAILED_OR_BAD_RECORD_MAC' }), true],
  ['the peer found ours damaged', error({ code: 'ERR_SSL_SSL/TLS_ALERT_BAD_RECORD_MAC' }), true],
  ['the same, on a write', error({ code: 'EPROTO' }, 'SSL routines:ssl3_read_bytes:sslv3 alert bad record mac'), true],
  ['the port speaks no TLS', error({ code: 'EPROTO' }, 'SSL routines:ssl3_get_record:wrong version number'), false],
  ['the peer wants a certificate', error({ code: 'ERR_SSL_TLSV13_ALERT_CERTIFICATE_REQUIRED' }), false],
  ['a proxy is unavailable', error({ code: 'ERR_PROXY_TUNNEL', statusCode: 503 }), true],
  ['a proxy hangs up', error({ code: 'ERR_PROXY_TUNNEL' }), true],
  ['a proxy wants a password', error({ code: 'ERR_PROXY_TUNNEL', statusCode: 407 }), false],
  ['an HTTP/2 session has gone', error({ code: 'ERR_HTTP2_INVALID_SESSION' }), true],
  ['a stream never had a session', error({ code: 'ERR_HTTP2_STREAM_CANCEL' }), true],
  ['its certificate was bad', error({ code: 'ERR_HTTP2_STREAM_CANCEL', cause: { code: 'CERT_HAS_EXPIRED' } }), false],
  ['a SOCKS proxy cannot reach the host', new Error('Socks5 proxy rejected connection - HostUnreachable'), true],
  ['a SOCKS proxy forbids the host', new Error('Socks5 proxy rejected connection - NotAllowed'), false],
  ['the error says nothing known', new Error('Something else'), false],
])('when %s (%s), a read is retried: %s', async (_, thrown, retried) => {
  const result = await world().run([{ act: (attempt) => (attempt.queued(), attempt.failed(thrown)) }, 200])
  expect(result.stopReason).toBe(retried ? 'success' : 'permanent')
})
