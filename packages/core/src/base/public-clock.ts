/** A source of time, from `forbear/testing`. Opaque. */
export interface Clock {
  readonly kind: 'forbear.clock'
}
