import { get } from 'node:http'
import { createPolicy } from '@forbear/core'
import { interceptHttp } from '@forbear/http'
import { underAuto } from './auto.js'
import { type Send, StatusError, type Variants } from './subject.js'

const send: Send = (url) =>
  new Promise((resolve, reject) => {
    get(url, (response) => {
      let text = ''
      response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk))
      response.on('error', reject).on('end', () => {
        if (response.statusCode === 200) resolve(JSON.parse(text))
        else reject(new StatusError(response.statusCode!))
      })
    }).on('error', reject)
  })

export const httpVariants: Variants = {
  bare: async () => send,
  async forbear(options) {
    interceptHttp(createPolicy(options))
    return send
  },
  'forbear-auto': underAuto(async () => send),
}
