import { Socket } from 'node:net'
import type { TLSSocket } from 'node:tls'

const ADDRESSES = ['remoteAddress', 'remotePort', 'remoteFamily', 'localAddress', 'localPort', 'localFamily'] as const
const TLS_FACTS = ['encrypted', 'authorized', 'authorizationError', 'alpnProtocol', 'servername'] as const
const TLS_QUERIES = ['getCipher', 'getProtocol', 'isSessionReused'] as const

/**
 * A socket that leads nowhere, but says what `socket` says of its peer. Callers read that from a response, to log an
 * address or to check a certificate.
 */
export function inertCopyOf(socket: Socket | null): Socket {
  const copy = new Socket().on('error', () => {})
  if (!socket) return copy
  const define = (name: string, value: unknown): unknown =>
    Object.defineProperty(copy, name, { value, writable: true, configurable: true })
  for (const name of ADDRESSES) define(name, socket[name])
  if (!('encrypted' in socket)) return copy
  for (const name of TLS_FACTS) define(name, Reflect.get(socket, name))
  // A mock's socket may lack some of its methods.
  const secure = socket as Partial<TLSSocket>
  for (const name of TLS_QUERIES) {
    const answer = secure[name]?.()
    define(name, () => answer)
  }
  const [leaf, chain] = [secure.getPeerCertificate?.(), secure.getPeerCertificate?.(true)]
  define('getPeerCertificate', (detailed?: boolean) => (detailed ? chain : leaf))
  return copy
}
