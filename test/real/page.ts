// What runs in the browser. It makes one call, and reports it as plain data.
import { addAxiosInterceptor } from '@forbear/axios'
import { createPolicy, isForbearError, outcomeOf, presets } from '@forbear/core'
import axios, { type AxiosRequestConfig } from 'axios'

export interface Order {
  config: AxiosRequestConfig
  options?: object
  /** Sent as a `FormData`. */
  form?: Record<string, string>
  abortOnRetry?: boolean
  preset?: keyof typeof presets
}

export async function call({ config, options, form, abortOnRetry, preset }: Order) {
  const policy = createPolicy(preset ? presets[preset] : options)
  const instance = axios.create()
  addAxiosInterceptor(instance, policy)
  const controller = new AbortController()
  if (abortOnRetry) policy.on('retry', () => setTimeout(() => controller.abort()))
  const data = form ? new FormData() : config.data
  for (const [name, text] of Object.entries(form ?? {})) data.set(name, new Blob([text]), name)
  try {
    const response = await instance({ ...config, data, signal: controller.signal })
    const body = response.data instanceof ReadableStream ? await new Response(response.data).text() : response.data
    return { status: response.status, body, ...outcomeOf(response) }
  } catch (error: any) {
    return {
      error: {
        code: error.code,
        axios: error instanceof axios.AxiosError,
        cancel: axios.isCancel(error),
        ours: isForbearError(error),
      },
      status: error.response?.status,
      body: error.response?.data,
      ...outcomeOf(error),
    }
  }
}
