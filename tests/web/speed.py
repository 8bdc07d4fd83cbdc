"""Measures how fast built pages train, and their frames meanwhile. Each goes on with the same run
of `fighter`, which release 0.2.0 has stored, so all of them breed the very same generations."""

import argparse
import statistics
from pathlib import Path

from browser import READ_STATUS, Browser, serve
from firefox import Firefox
from sample import store_the_sample

FIRST = 20  # generation; by then the browser has optimised the program

# It runs within the page, since a driver that kept asking would take a core.
MEASURE = """
const [first, last, done] = arguments;
const read = (key) => Number(RegExp(`^${key} = (.*)$`, 'm').exec((() => { READ_STATUS })())?.[1]);
const gaps = [];
let begun, before;
(function count(now) {
  if (begun) gaps.push(now - before);
  before = now;
  requestAnimationFrame(count);
})();
setInterval(() => {
  const now = {time: performance.now(), generation: read('generation'), frames: read('frames')};
  if (!begun && now.generation >= first) begun = now;
  if (!(now.generation >= last)) return;
  const rate = (key) => 1000 * (now[key] - begun[key]) / (now.time - begun.time);
  const late = gaps.filter((gap) => gap > 25).length / gaps.length;
  done([rate('generation'), rate('frames'), late, Math.max(...gaps)]);
}, 100);
""".replace("READ_STATUS", READ_STATUS)


def measure(page: Path, options: argparse.Namespace) -> list[float]:
    with serve(page) as server, (Firefox if options.firefox else Browser)({}) as browser:
        address = f"http://127.0.0.1:{server.server_port}/"
        if not options.recipe:
            store_the_sample(browser, address)
        start = f"&recipe={options.recipe}&seed=1" if options.recipe else ""
        browser.get(f"{address}?status{start}")
        browser.go_flat_out()
        browser.set_script_timeout(3600)
        figures = browser.execute_async_script(MEASURE, FIRST, FIRST + options.generations)
        server.shutdown()
        return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="+", type=Path, help="folders such as build/web")
    parser.add_argument("--firefox", action="store_true", help="in place of Chromium")
    parser.add_argument("--recipe", help="a new run of this, in place of the stored one")
    parser.add_argument("--generations", type=int, default=400)
    parser.add_argument("--repeats", type=int, default=3, help="of which it gives the medians")
    options = parser.parse_args()
    rounds = [[measure(page, options) for page in options.pages] for _ in range(options.repeats)]
    medians = [
        [statistics.median(each) for each in zip(*runs, strict=True)]
        for runs in zip(*rounds, strict=True)
    ]
    print("generations/s  of the first  frames/s  late frames  longest, ms  page")
    for page, (speed, frames, late, longest) in zip(options.pages, medians, strict=True):
        ratio = speed / medians[0][0]
        print(f"{speed:13.1f} {ratio:13.2f} {frames:9.1f} {late:12.1%} {longest:12.0f}  {page}")


if __name__ == "__main__":
    main()
