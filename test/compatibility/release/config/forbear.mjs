import { presets } from 'forbear'

export default {
  ...presets.sre,
  backoff: { jitter: 'none', baseMs: 1 },
  retry: { classify: ({ request }) => (request.path === '/gone' ? 'transient' : undefined) },
  partition: ({ request }) => request.method,
  beforeAttempt({ attempt, headers }) {
    headers['x-signature'] = `attempt ${attempt}`
  },
  routes: [
    { name: 'pay', match: ({ request }) => request.path === '/pay/1', idempotencyKey: { generate: () => 'key' } },
  ],
}
