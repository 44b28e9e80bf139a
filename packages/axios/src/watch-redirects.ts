// The redirects that axios's http adapter follows, whether we call that adapter or a custom one does.

import { type AttemptReporter, dropAddedHeaders, normalizeOrigin, type Outgoing } from '@forbear/core/internal'
import type { Config } from './transport.js'

type BeforeRedirect = NonNullable<Config['beforeRedirect']>

interface NodeTransport {
  request(options: { beforeRedirects?: { config?: BeforeRedirect } }, onResponse: unknown): unknown
}

/** Reports each redirect, and keeps our headers from other origins. The next hop is made as `onHop` returns. */
export function watchRedirects(
  { report, outgoing }: { report: AttemptReporter; outgoing: Outgoing },
  config: Config,
  onHop?: () => void,
): void {
  const { beforeRedirect, socketPath } = config
  const transport = config.transport as NodeTransport | undefined
  const watch: BeforeRedirect = (options, ...rest) => {
    const url = String(options.href)
    const leaves = socketPath ? options.socketPath !== socketPath : normalizeOrigin(url) !== outgoing.origin
    if (leaves) dropAddedHeaders(options.headers as Record<string, unknown>, outgoing.headers)
    report.redirected(leaves)
    report.offer({ finalUrl: () => url })
    if (!transport) beforeRedirect?.(options, ...rest)
    onHop?.()
  }
  config.beforeRedirect = watch
  // A custom adapter may mean something else by the option.
  if (typeof transport?.request !== 'function') return
  // axios ignores `beforeRedirect` under a transport, which may still be follow-redirects. This is where it would put it.
  config.transport = {
    request(options, onResponse) {
      if (options.beforeRedirects) options.beforeRedirects.config = watch
      return transport.request(options, onResponse)
    },
  } satisfies NodeTransport
}
