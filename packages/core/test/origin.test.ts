import { expect, test } from 'vitest'
import { normalizeOrigin } from '../src/base/origin.js'

test.each([
  ['http://a.example:8080', 'http://a.example:8080'],
  ['HTTPS://user:secret@A.example:443/secret?secret', 'https://a.example'],
  ['wss://a.example/secret', 'wss://a.example'],
  ['data:,secret', 'data:'],
  ['blob:nodedata:secret', 'blob:'],
  ['file:///secret', 'file:'],
  ['unix:/run/a.sock', 'unix:'],
  // Calls to these can work, though `URL` refuses them, and must not share one origin's state.
  ['inventory', 'inventory'],
  ['http://[fe80::1%eth0]:8080', 'http://[fe80::1%eth0]:8080'],
  ['http://worker.1:8080', 'http://worker.1:8080'],
])('the origin of %s is %s', (url, origin) => {
  expect(normalizeOrigin(url)).toBe(origin)
})

test.each([
  'secret:password@a.example',
  'secret:/password@a.example/items',
  'secret@a.example',
  'a.example/items?secret',
  'http://user:secret@bad host',
  'http://user:secret@a.example:99999',
  'http://bad host/secret',
  // What comes before the path in `http://user:secret/with-a-slash@a.example`.
  'http://user:secret',
])('nothing is kept of %s', (text) => {
  expect(normalizeOrigin(text)).toBe('invalid:')
})
