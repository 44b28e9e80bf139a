/** Never from the policy's `random`: a seeded one would give two processes the same idempotency keys. */
export function randomUuid(): string {
  if (crypto.randomUUID) return crypto.randomUUID()
  // Pages served over plain HTTP lack `randomUUID`.
  const bytes = crypto.getRandomValues(new Uint8Array(36))
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, (_, at: number) =>
    ((bytes[at] as number) & 15).toString(16),
  )
}
