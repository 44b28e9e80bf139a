import { execFileSync } from 'node:child_process'

/** A fresh self-signed certificate for 127.0.0.1 and `service.test`. Its key never touches the disk. */
export function makeCertificate(): { key: string; cert: string } {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -keyout - -subj /CN=service.test'
  const names = 'subjectAltName=IP:127.0.0.1,DNS:service.test'
  const pem = execFileSync('openssl', [...request.split(' '), '-addext', names], { encoding: 'utf8', stdio: 'pipe' })
  const split = pem.indexOf('-----BEGIN CERTIFICATE')
  return { key: pem.slice(0, split), cert: pem.slice(split) }
}
