import json
import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import await_turn, make
from tests.browser.staging import Match, to_draw

ROOT = Path(__file__).parents[3]
# Some of what Safari 15.4 or Firefox 115 lacks, and a use of each.
TOO_NEW = {
    "Array.prototype.toSorted": "[1].toSorted();",
    "Array.prototype.toSpliced": "[1].toSpliced(0, 1);",
    "AbortSignal.timeout": "AbortSignal.timeout(1);",
    "Intl.Segmenter": "new Intl.Segmenter();",
    "Element.prototype.checkVisibility": 'document.querySelector("p")?.checkVisibility();',
    "HTMLFormElement.prototype.requestSubmit": "document.forms[0].requestSubmit();",
    "Navigator.prototype.userActivation": "export const { userActivation } = navigator;",
    "window.requestIdleCallback": "requestIdleCallback(() => {});",
    "window.OffscreenCanvas": "new OffscreenCanvas(1, 1);",
}


def test_the_lint_rule_refuses_what_is_newer_than_the_floor():
    refused = [
        *TOO_NEW.values(),
        "export class A { static { this.a = 1; } }",
        "/(?<=a)b/.test(``);",
    ]
    allowed = ["[1].findLast(Boolean);", "({ toSorted() {} }).toSorted();", "structuredClone(1);"]
    lines = refused + allowed
    eslint = [shutil.which("npx"), "--no", "--", "eslint", "--format=json", "--stdin"]
    linted = subprocess.run(
        [*eslint, "--stdin-filename=frontend/lib/names.js"],
        input="\n".join(lines),
        capture_output=True,
        text=True,
        cwd=ROOT,
        check=False,
    )
    messages = json.loads(linted.stdout)[0]["messages"]
    assert {message["ruleId"] for message in messages} == {
        "floor/no-newer-api",
        "no-restricted-syntax",
    }
    assert {lines[message["line"] - 1] for message in messages} == set(refused)


def test_the_lint_refuses_styles_that_the_floor_lacks():
    refused = [
        "a:has(b) { color: red }",
        "a { --card: calc(3cqw * 2) }",
        "@container (min-width: 3px) { a { color: red } }",
        "@media (width < 30rem) { a { color: red } }",
        "a { & b { color: red } }",
        "a { color: color-mix(in srgb, red, blue) }",
        "a { overflow: clip }",
    ]
    lines = [*refused, "a:is(b, c) { height: 100dvh }"]
    linted = subprocess.run(
        ["node", "node_modules/stylelint/bin/stylelint.mjs", "--stdin", "--formatter", "json"],
        input="\n".join(lines),
        capture_output=True,
        text=True,
        cwd=ROOT,
        check=False,
    )
    warnings = json.loads(linted.stderr)[0]["warnings"]
    assert {lines[warning["line"] - 1] for warning in warnings} == set(refused)


def test_the_game_is_played_without_what_the_floor_lacks(website, new_page):
    page, family = new_page(), "👨‍👩‍👧"
    page.add_init_script(";".join(f"delete {name}" for name in TOO_NEW))
    Match(website, rival=f"{family} Bob").deal_until(to_draw).shown_on(page)
    expect(page.locator(".avatar")).to_have_text(family)
    make(page, "draw")
    make(page, await_turn(page)["view"]["legal"][0])
    expect(page.locator(".hand button")).to_have_count(10)


def test_an_older_browser_gets_a_sentence_and_the_guide(new_page):
    page = new_page()
    page.add_init_script("delete window.HTMLDialogElement")
    for address in ("/", "/leaderboard"):
        page.goto(address)
        expect(page.get_by_text("This browser is too old")).to_be_visible()
        expect(page.get_by_role("main")).to_have_count(0)
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The rules")


def test_a_browser_without_javascript_gets_a_sentence(new_page):
    page = new_page(java_script_enabled=False)
    for address in ("/", "/leaderboard"):
        page.goto(address)
        assert "This page needs JavaScript." in page.locator("body").inner_text()


def test_a_script_that_does_not_arrive_leaves_a_sentence(new_page):
    page = new_page()
    page.route("**/common.js", lambda route: route.abort())
    page.goto("/")
    expect(page.get_by_text("Part of this page didn’t load.")).to_be_visible()
    page.unroute_all()
    page.get_by_role("link", name="Try again").click()
    expect(page.locator(".hand button")).to_have_count(10)
