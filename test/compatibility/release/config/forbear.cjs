module.exports = { retry: { maxAttempts: 2 }, backoff: { jitter: 'none', baseMs: 1 }, idempotencyKey: true }
