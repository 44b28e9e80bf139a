/** JSON has no word for either, so `Infinity` becomes `"never"` and `NaN`, nothing to measure, becomes `null`. */
export function asJson(value: unknown): string {
  return `${JSON.stringify(value, (_, field: unknown) => (field === Infinity ? 'never' : field), 2)}\n`
}
