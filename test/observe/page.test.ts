import { chromium } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { findProgram } from '../real/programs.js'
import { dependency, fileOf, folderOf, forbear, times } from './fleet.js'

const executablePath = findProgram('the report in a browser', 'chromium', 'chromium-browser', 'google-chrome')
const QUIET = ['--disable-gpu', '--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND']

test.skipIf(!executablePath)(
  'the page draws latency short of its limit, fits a phone, and shows names as text',
  async () => {
    const name = `"'><img src=x><b id=named>&amp;${'long'.repeat(30)}`
    const named = dependency(name, times(100, 5), { method: name, routes: { [name]: 1 }, transports: { [name]: 1 } })
    const slow = dependency('https://slow.example', [...times(200, 300), 9_000])
    const { stdout } = forbear(['report', folderOf({ 'one.json': fileOf([named, slow]), [name]: '' }), '--html'])

    const browser = await chromium.launch({ executablePath, args: QUIET })
    onTestFinished(() => browser.close())
    const page = await browser.newPage({ viewport: { width: 375, height: 2_000 } })
    await page.setContent(stdout)

    expect(await page.locator('img, #named, script, link, [src], [href]').count()).toBe(0)
    expect(await page.locator('h2').allTextContents()).toEqual(['https://slow.example', name])
    expect((await page.locator('body').textContent())!.split(name)).toHaveLength(6)
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375)
    expect(await page.locator('.chart i').allTextContents()).toEqual(['limit 20 s', 'limit 1 s'])

    const [p50, p99] = await Promise.all([0, 1].map((at) => page.locator('article dd').nth(at).boundingBox()))
    expect(p99!.x - (p50!.x + p50!.width)).toBeGreaterThan(4)

    const box = async (selector: string, row: number) =>
      (await page.locator(`.chart ${selector}`).nth(row).boundingBox())!
    const [slowBars, slowLimit, fastBars, fastLimit] = await Promise.all([
      box('.bars', 0),
      box('b', 0),
      box('.bars', 1),
      box('b', 1),
    ])
    // 5 ms, 300 ms, 1 s, 9 s and 20 s, on the one axis.
    const places = [fastBars.x, slowBars.x, fastLimit.x, slowBars.x + slowBars.width, slowLimit.x]
    expect(places).toEqual([...new Set(places)].toSorted((a, b) => a - b))
  },
)
