/** A fault in a flag, a file or a policy. Its message is all that the user needs, so no stack is shown. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
