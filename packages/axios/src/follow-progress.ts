// The coarse view, for attempts that show neither connection nor headers.

import type { Readable } from 'node:stream'
import type { AttemptReporter } from '@forbear/core/internal'
import type { AxiosProgressEvent } from 'axios'
import type { Config } from './transport.js'

export function followProgress(report: AttemptReporter, config: Config, upload: boolean, download: boolean): void {
  const { onUploadProgress, onDownloadProgress } = config
  if (upload) {
    config.onUploadProgress = (event: AxiosProgressEvent) => {
      report.uploaded(event.bytes)
      onUploadProgress?.(event)
    }
  }
  if (!download || config.responseType === 'stream') return
  config.onDownloadProgress = (event: AxiosProgressEvent) => {
    report.downloaded()
    onDownloadProgress?.(event)
  }
}

/** A stream that is flowing has nothing to send. One that the connection holds up is paused. */
export function followSource(report: AttemptReporter, source: Partial<Readable>): void {
  let flowing = false
  source.on?.('resume', () => (flowing = source.readableFlowing ?? true))
  source.on?.('pause', () => (flowing = false))
  source.on?.('end', () => {
    flowing = false
    report.uploaded(0)
  })
  report.offer({ waitsForSource: () => flowing })
}
