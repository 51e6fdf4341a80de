from support.firefox import firefox
from support.rich_run import rich_run
from toolproof.reports.html import write_html

OPEN = "document.getElementById('trial').open"


def test_a_reader_finds_a_mistake_and_goes_back_in_firefox(tmp_path):
    page = write_html(rich_run(tmp_path / "run"))
    with firefox(tmp_path) as browser:

        def text(selector):
            return browser.until(f"document.querySelector('{selector}')?.textContent")

        browser.send("url", url=page.as_uri())
        browser.until("'ready' in document.documentElement.dataset")
        browser.click("#filter-tag option[value=PARAM]")
        assert text("#count") == "25 of 171 finished trials"
        browser.click("#parameters a")
        assert "blamed: PARAM wrong value" in text(".linked")
        assert text(".linked .changes ins") == "-3900"
        browser.click("#close")
        browser.until(f"!{OPEN} && location.hash === '#tag=PARAM'")
        browser.send("back")
        browser.until("location.hash === ''")
        assert text("#count") == "171 finished trials, failures first"

        browser.click("#theme")
        browser.send("refresh")
        browser.until("'ready' in document.documentElement.dataset")
        assert browser.until("getComputedStyle(document.body).backgroundColor") == "rgb(20, 23, 28)"
