// Retries belong in one layer. This tells whether a request comes from beneath someone else's retry loop.

import type { Settings } from '../config/settings.js'
import type { ClientCall } from '../contracts/client.js'

/** Sent by the OpenAI and Anthropic, AWS and Stripe SDKs. They retry, and may allow far longer than our defaults do. */
const SDK_HEADERS = ['x-stainless-retry-count', 'amz-sdk-request', 'x-stripe-client-user-agent']

export function hasOuterLayer(client: ClientCall, { outerLayer, insistsOnRetries }: Settings): boolean {
  if (outerLayer !== undefined) return outerLayer
  if (client.retryBlockedBy === 'outer-layer') return true
  if (insistsOnRetries) return false
  for (const name of SDK_HEADERS) if (client.header(name) !== undefined) return true
  // Anywhere else this is our own got adapter, or a header that a proxy has copied.
  return client.transport === 'node:http' && client.header('user-agent')?.startsWith('got (') === true
}
