// An instance keeps axios's adapters to itself. Only the module that made it gives them out, and a process may hold
// several: the ES module and CommonJS builds are separate, and an SDK may bring a version of its own.

import { builtin } from '@forbear/core/internal'
import type { AxiosAdapter, AxiosInstance, InternalAxiosRequestConfig } from 'axios'

interface AxiosModule extends Partial<Pick<AxiosInstance, 'interceptors'>> {
  getAdapter(adapter: InternalAxiosRequestConfig['adapter'], config: InternalAxiosRequestConfig): AxiosAdapter
}

/** `undefined`: it was looked for, and has not been found so far. */
const modules = new WeakMap<object, AxiosModule | undefined>()

/** Instances of one module, and no others, share the class of their interceptors. */
function brandOf(axios: Pick<AxiosModule, 'interceptors'> | undefined): object | undefined {
  return axios?.interceptors?.request.constructor
}

/** The module that made `instance`, if it is known yet. An ES module is known a moment after it is first asked for. */
export function moduleOf(instance: AxiosInstance): AxiosModule | undefined {
  const brand = brandOf(instance) as object
  if (!modules.has(brand)) {
    modules.set(brand, undefined)
    // Without the module a call only costs more, so it is no fault if axios cannot be imported from here.
    findModule(brand).catch(() => {})
  }
  return modules.get(brand)
}

async function findModule(brand: object): Promise<void> {
  // What was required is looked at first, so that a CommonJS program is not made to load the ES module too.
  const { cache = {} } = builtin('node:module')?.createRequire(process.execPath) ?? {}
  const required = Object.keys(cache)
    .filter((file) => file.endsWith('axios.cjs'))
    .map((file) => cache[file]?.exports as AxiosModule | undefined)
  const found = required.find((each) => brandOf(each) === brand) ?? (await import('axios')).default
  if (brandOf(found) === brand) modules.set(brand, found)
}
