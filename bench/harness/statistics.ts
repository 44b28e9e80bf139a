/** The value that `share` of the values do not exceed. */
export function quantile(values: readonly number[], share: number): number {
  const index = Math.ceil(share * values.length) - 1
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.max(0, index))]!
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5)
}

/** Half the width of the median's 95% confidence interval. It comes from ranks, so it assumes no distribution. */
export function marginOfMedian(values: readonly number[]): number {
  const reach = 0.98 / Math.sqrt(values.length)
  return (quantile(values, 0.5 + reach) - quantile(values, 0.5 - reach)) / 2
}

/** Draws from a lognormal distribution, by the Box-Muller transform. */
export function lognormal(random: () => number, medianMs: number, sigma: number): number {
  const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())
  return medianMs * Math.exp(sigma * normal)
}
