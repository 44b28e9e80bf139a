/** Something that the user can put right. It is printed with its advice, and with no stack. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly advice: string,
  ) {
    super(message)
  }
}
