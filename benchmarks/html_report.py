"""What the HTML report costs to write and to use, on made-up runs. Run: python benchmarks/html_report.py

Times are processor times. Writing is set against reading the same traces, and the browser against a run of 50 trials.
"""

import json
import multiprocessing
import random
import resource
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from toolproof.records.folder import RunFolder, read_run
from toolproof.records.ids import trial_key
from toolproof.records.manifest import AgentInfo, Manifest, ScenarioInfo
from toolproof.records.result import TAGS, Finding, Review, StepMatch, TrialResult
from toolproof.records.trace import Call, ToolResult
from toolproof.reports.html import write_html

SIZES = (50, 2000, 5000)
TRIALS = 10
CALLS = 20
_FILTER = """outcome => {
  const select = document.getElementById("filter-outcome");
  select.value = outcome;
  select.dispatchEvent(new Event("change"));
}"""
_OPEN = """async share => {
  const links = document.querySelectorAll("#grid a.mark");
  links[Math.floor(links.length * share)].click();
  do await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  while (!document.getElementById("trial").open);
  document.getElementById("close").click();
}"""


def made_up_call(index: int, generator: random.Random) -> Call:
    """With a reply of about 400 characters, partly random so that it doesn't deflate to nothing."""
    rows = [{"id": generator.randrange(10**6), "ref": generator.randbytes(8).hex(), "status": "open"} for _ in range(6)]
    arguments = {"query": f"SELECT id, ref, status FROM orders WHERE id > {generator.randrange(10**6)}", "limit": 6}
    reply = ToolResult.of(json.dumps(rows))
    sent = {"arguments": arguments, "forwarded": arguments, "real": reply, "delivered": reply, "ended": 0.02}
    return Call(index=index, name="shop__query", server="shop", tool="query", status="ok", **sent)


def write_made_up_run(path: Path, size: int) -> None:
    """Two trials in five fail."""
    generator, folder = random.Random(0), RunFolder(path)
    keys = [trial_key(f"task-{at // TRIALS}", "model", "as-written", at % TRIALS) for at in range(size)]
    about = {"toolproof": "0", "created": "2026-01-01T00:00:00Z", "suite": "made-up", "trials": TRIALS}
    scenarios = {key.scenario: ScenarioInfo(hash="0") for key in keys}
    folder.write_manifest(
        Manifest(agents={"model": AgentInfo(kind="model")}, scenarios=scenarios, planned=keys, **about)
    )
    review = Review(steps=[StepMatch(step=f"s{at}", tool="shop.query", call=at, met=True) for at in range(1, 9)])
    traces = [
        "".join(made_up_call(at + 1, generator).model_dump_json() + "\n" for at in range(CALLS)) for _ in range(100)
    ]
    for key in keys:
        found = Finding(tag=generator.choice(TAGS), reason="made_up", call=3, evidence="Call 3 went wrong.")
        ending = {"outcome": "failed", "diagnosis": found} if generator.random() < 0.4 else {"outcome": "passed"}
        result = TrialResult(**key.model_dump(), **ending, calls=CALLS, review=review, seconds=1)
        folder.begin(key.id)
        (folder.trial_path(key.id) / "trace.jsonl").write_text(generator.choice(traces))
        (folder.trial_path(key.id) / "result.json").write_text(result.model_dump_json())


def writing(path: Path) -> dict[str, float]:
    """In a process of its own. Memory is the rise in its peak, beyond the run that is already loaded."""
    run = read_run(path)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    start = time.process_time()
    size = write_html(run).stat().st_size
    written = time.process_time()
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    for result in run.results[::10]:
        run.folder.trace(result.id)
    ratio = (written - start) / (10 * (time.process_time() - written))
    return {"write s": written - start, "x reading": ratio, "memory MB": memory / 1024, "file MB": size / 1e6}


def using(browser: Browser, path: Path) -> dict[str, float]:
    """Milliseconds of the page's main thread, until the next frame is painted."""
    page = browser.new_page()
    page.set_default_timeout(300_000)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    def cost(script: str, argument: object) -> float:
        start = busy()
        page.evaluate(script, argument)
        return busy() - start

    page.goto((path / "report.html").as_uri())
    page.wait_for_function("() => 'ready' in document.documentElement.dataset")
    load = busy()
    page.evaluate("document.getElementById('trials').scrollIntoView()")
    filters = [cost(_FILTER, outcome) for outcome in ("failed", "passed", "")]
    opens = [cost(_OPEN, share) for share in (0, 0.4, 0.8)]
    page.close()
    return {"load ms": load, "filter ms": median(filters), "open and close ms": median(opens)}


def main() -> None:
    """Prints two lines for each size."""
    with tempfile.TemporaryDirectory() as scratch:
        paths = {size: Path(scratch) / str(size) for size in SIZES}
        for size, path in paths.items():
            write_made_up_run(path, size)
            with multiprocessing.get_context("fork").Pool(1) as pool:
                figures = [f"{name} {value:.1f}" for name, value in pool.apply(writing, [path]).items()]
            print(f"{size:>5} trials of {CALLS} calls: {', '.join(figures)}", flush=True)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            smallest: dict[str, float] = {}
            for size, path in paths.items():
                used = using(browser, path)
                smallest = smallest or used
                figures = [f"{name} {value:.0f} (x{value / smallest[name]:.1f})" for name, value in used.items()]
                print(f"{size:>5} trials in Chromium: {', '.join(figures)}", flush=True)


if __name__ == "__main__":
    main()
