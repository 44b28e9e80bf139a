/** Methods that change nothing, so that two attempts may run at once. */
export function isSafeMethod(method: string): boolean {
  return method === 'GET' || method === 'HEAD' || method === 'OPTIONS' || method === 'TRACE' || method === 'QUERY'
}

/** Whether the call changes something, even if repeating it is harmless. */
export function changesState(method: string, write: boolean): boolean {
  return write || method === 'PUT' || method === 'DELETE'
}

/** Whether repeating this call could repeat its effect. `idempotent` is the user's word, and overrules the method. */
export function isWrite(method: string, idempotent: boolean | undefined): boolean {
  return !(idempotent ?? (isSafeMethod(method) || method === 'PUT' || method === 'DELETE'))
}
