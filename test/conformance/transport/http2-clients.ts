// What it takes to make each client speak HTTP/2 to a server with this certificate.
import axios from 'axios'
import type { ClientKind, Transport } from '../clients.js'
import { makeCertificate } from './certificate.js'

export const tls = makeCertificate()

export const allowingHttp2 = { ca: tls.cert, allowH2: true } as Transport

/** got 16 falls back to HTTP/1.1 when it is given an agent for HTTPS. */
const nativeOptions = {
  got: { http2: true, agent: { https: undefined }, https: { certificateAuthority: tls.cert } },
  'axios http': { httpVersion: 2, http2Options: { ca: tls.cert } },
}

export const nativeOptionsFor = ({ name }: ClientKind) => nativeOptions[name]

export const speaksHttp2 = ({ name }: ClientKind) =>
  name !== 'node:http' && (name !== 'axios http' || !axios.VERSION.startsWith('1.7.'))
