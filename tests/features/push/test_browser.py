"""Notifications, from the button to the service worker.

Headless Chromium has no push service and shows no notification, so those two ends are stand-ins.
"""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, wait_until
from tests.browser.fixtures import shared_site
from tests.browser.looks import axe_violations
from tests.browser.staging import PRIVATE, Guest
from tests.browser.visiting import with_sources
from tests.features.push.push_service import Device, PushService
from tests.support.waiting import until

BROWSER_PUSH = """([subscription, answer]) => {
  const held = () => {
    const json = JSON.parse(localStorage.subscription);
    return { ...json, toJSON: () => json, unsubscribe: async () => true };
  };
  const get = () => localStorage.answer ?? "default";
  Object.defineProperty(Notification, "permission", { get, configurable: true });
  Notification.requestPermission = async () => (localStorage.answer = answer);
  PushManager.prototype.getSubscription = async () => (localStorage.subscription ? held() : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (!subscription) throw new DOMException("No push service", "AbortError");
    localStorage.key = applicationServerKey;
    localStorage.subscription = localStorage.next ?? JSON.stringify(subscription);
    return held();
  };
}"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
WALK_AWAY = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 61_000;
  dispatchEvent(new Event("online")); // or it would ping only after some seconds
}"""
# Only a real tap may focus or open a window, so those two calls are noted instead.
TAP = """async (path) => {
  const calls = [];
  clients.openWindow = async (url) => calls.push(`open ${url}`);
  WindowClient.prototype.focus = async () => calls.push("focus");
  const notification = { data: path, close: () => calls.push("close") };
  await new Promise((waitUntil) =>
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })));
  return calls;
}"""
RENEW = """(subscription) => {
  PushManager.prototype.subscribe = async () => subscription;
  return new Promise((waitUntil) =>
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil })));
}"""

TRAY = """() => {
  self.tray = [];
  registration.getNotifications = async () => [...tray];
  registration.showNotification = async (title, options) => {
    const close = () => (tray = tray.filter((each) => each.close !== close));
    tray.push({ title, ...options, close });
  };
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def website(service, tmp_path_factory):
    yield from shared_site(tmp_path_factory, "--push-service", service.origin)


def with_push(page, subscription):
    page.add_init_script(f"({BROWSER_PUSH})({json.dumps([subscription, 'granted'])})")
    return page


def waits_at_a_table(host, page):
    """The table's id, and its control for notifications."""
    table_id = host.post("/tables", **PRIVATE)["id"]
    return table_id, host.opens(page, f"/t/{table_id}").locator("tell-me")


def is_looking(server, player):
    query = "SELECT 1 FROM visits WHERE visible AND player_id = ?"
    with closing(sqlite3.connect(server.database)) as database:
        return bool(database.execute(query, [player.get("/me")["player"]["id"]]).fetchall())


def deliver(page, text):
    """Hand a push to the real worker, as the browser would once it had decrypted it."""
    session, registrations = page.context.new_cdp_session(page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    session.send("ServiceWorker.enable")
    [registration, *_] = wait_until(page, lambda: registrations)
    origin, registration_id = registration["scopeURL"], registration["registrationId"]
    message = {"origin": origin, "registrationId": registration_id, "data": text}
    session.send("ServiceWorker.deliverPushMessage", message)


def test_a_host_who_asks_is_told_once_out_of_sight_and_a_tap_leads_to_the_table(
    website, service, new_page
):
    ann, phone = Guest(website, "Ann"), Device(service)
    page = with_push(new_page(), phone.subscription)
    table_id, control = waits_at_a_table(ann, page)
    expect(button(page, "Notify me")).to_be_visible()
    assert page.evaluate("Notification.permission") == "default"
    assert page.context.service_workers == []
    button(page, "Notify me").click()
    expect(control).to_have_text("Notifications are on for this device.")
    assert page.evaluate("localStorage.key") == ann.get("/me/push")["key"]
    assert axe_violations(page) == []

    until(lambda: is_looking(website, ann))
    page.evaluate(SET_HIDDEN, True)
    until(lambda: not is_looking(website, ann))
    path = f"/t/{table_id}"
    Guest(website, "<b>Ben</b>").post(f"/tables/{table_id}/join")
    [post] = until(lambda: phone.posts)

    [worker] = page.context.service_workers
    worker.evaluate(TRAY)
    deliver(page, phone.decrypt(post.body))
    [options] = until(lambda: worker.evaluate("tray"))
    assert options["title"] == "Your table is ready"
    assert (options["body"], options["tag"]) == ("<b>Ben</b> has sat down at your table.", path)

    assert page.goto("/guide").ok
    assert page.evaluate("caches.keys()") == []
    assert worker.evaluate(TAP, options["data"]) == ["close", f"open {path}"]

    with page.expect_response("**/api/me/push"):
        _, control = waits_at_a_table(ann, page)
    expect(control).to_have_attribute("hidden", "")

    renewed = Device(service)
    worker.evaluate(RENEW, renewed.subscription)
    assert ann.get("/me/push")["endpoint"] == renewed.endpoint
    ann.post("/me/push/stop")
    worker.evaluate(RENEW, renewed.subscription)
    assert ann.get("/me/push")["endpoint"] is None
    page.evaluate(SET_HIDDEN, False)
    expect(button(page, "Notify me")).to_be_visible()

    with page.expect_request(f"**{path}"):
        assert worker.evaluate(TAP, options["data"]) == ["close", "focus"]


def test_a_page_left_open_stops_no_notice_of_a_slow_game_and_a_stale_one_goes(
    website, service, new_page
):
    ann, ben, phone = Guest(website, "Ann"), Guest(website, "Ben"), Device(service)
    page = with_push(new_page(), phone.subscription)
    table_id = ann.post("/tables", **PRIVATE, move_seconds=86400)["id"]
    ann.opens(page, f"/t/{table_id}")
    button(page, "Notify me").click()
    expect(page.locator("tell-me")).to_contain_text("Notifications are on")
    until(lambda: is_looking(website, ann))
    [worker] = page.context.service_workers
    worker.evaluate(TRAY)

    def move(player, text=None):
        table = player.get(f"/tables/{table_id}")
        legal = [each for each in table["view"]["legal"] if each.split()[0] in ("take", "discard")]
        if text or legal:
            player.post(
                f"/tables/{table_id}/moves", version=table["version"], move=text or legal[0]
            )
        return bool(legal)

    def arrives(title):
        wait_until(page, lambda: title in [each["title"] for each in phone.notices])
        deliver(page, phone.decrypt(phone.posts[-1].body))
        until(lambda: worker.evaluate("tray.map(({ title }) => title)") == [title])

    page.evaluate(WALK_AWAY)
    until(lambda: not is_looking(website, ann))
    ben.post(f"/tables/{table_id}/join")
    wait_until(page, lambda: ann.get(f"/tables/{table_id}")["version"] == 2)
    move(ben, "ready")
    while move(ben):
        pass
    arrives("Your turn")
    while move(ann):  # on another device
        pass
    until(lambda: worker.evaluate("tray") == [])

    move(ben, "resign")
    arrives("You won against Ben")
    assert [ending["id"] for ending in ann.get("/me/tables")["ended"]] == [table_id]
    page.mouse.move(5, 5, steps=2)
    until(lambda: worker.evaluate("tray") == [] and ann.get("/me/tables")["ended"] == [])
    until(lambda: is_looking(website, ann))


def test_any_page_subscribes_again_once_the_service_or_the_site_has_lost_the_subscription(
    website, service, new_page
):
    ann, phone, renewed = Guest(website, "Ann"), Device(service), Device(service)
    page = with_push(new_page(), phone.subscription)
    table_id, control = waits_at_a_table(ann, page)
    button(page, "Notify me").dispatch_event("click")  # so that Chromium has no mouse to report
    expect(control).to_have_text("Notifications are on for this device.")
    page.evaluate("(next) => (localStorage.next = next)", json.dumps(renewed.subscription))
    until(lambda: is_looking(website, ann))
    page.goto("about:blank")
    until(lambda: not is_looking(website, ann))
    service.statuses = [410]
    Guest(website, "Ben").post(f"/tables/{table_id}/join")
    until(lambda: ann.get("/me/push")["endpoint"] is None)

    page.goto("/guide")
    page.dispatch_event("body", "pointermove")  # as it reports one that nobody has touched
    wait_until(page, lambda: renewed.texts == ["Ben has sat down at your table."])

    with (
        closing(sqlite3.connect(website.database)) as database,
        database,
    ):  # as an old backup has it
        for table in ("push_claims", "push_devices", "push_subscriptions"):
            database.execute(f"DELETE FROM {table}")
    page.reload()
    wait_until(page, lambda: ann.get("/me/push")["endpoint"] == renewed.endpoint)


def test_the_switch_in_settings_turns_them_on_and_off(website, service, new_page):
    ann, phone = Guest(website, "Ann"), Device(service)
    page = ann.opens(with_push(new_page(), phone.subscription), "/")
    switch = page.get_by_role("switch", name="Notifications")
    button(page, "Settings").click()
    switch.check()
    expect(page.get_by_role("status")).to_contain_text("This device will tell you")
    assert ann.get("/me/push")["endpoint"] == phone.endpoint

    page.reload()
    expect(switch).to_be_checked()
    page.route("**/api/me/push/stop", lambda route: route.abort(), times=1)
    switch.click()
    expect(page.get_by_role("status")).to_contain_text("The site isn’t answering")
    expect(switch).to_be_checked()
    with page.expect_response("**/api/me/push/stop"):
        switch.uncheck()
    assert ann.get("/me/push")["endpoint"] is None


def test_each_way_of_failing_is_said_and_can_be_tried_again(website, service, new_page):
    ann, page = Guest(website, "Ann"), new_page()
    _, control = waits_at_a_table(ann, page)
    unlisted = Device(service).subscription | {"endpoint": f"{website.url}/not-a-service"}
    for subscription, answer, sentence in [
        (None, "denied", "Your browser said no."),
        (None, "default", "ask again and choose Allow"),
        (None, "granted", "Your browser couldn’t turn on notifications."),
        (unlisted, "granted", "This site doesn’t send to your browser’s"),
    ]:
        page.evaluate(BROWSER_PUSH, [subscription, answer])
        button(page, "Notify me").click()
        expect(control).to_contain_text(sentence)
    page.locator(".table-name").click()
    expect(control).to_have_text("Notify me")
    assert ann.get("/me/push")["endpoint"] is None


def test_an_iphone_is_told_how_and_plain_http_is_offered_nothing(website, new_page):
    page = new_page(has_touch=True)
    page.add_init_script("delete window.PushManager; navigator.standalone = false")
    _, control = waits_at_a_table(Guest(website, "Ann"), page)
    button(page, "Notify me").click()
    expect(control).to_contain_text("Add to Home Screen")

    with_sources(page)
    module = "import('/source/features/push/device.js').then((device) => device.isOffered)"
    for host, is_offered in [("127.0.0.1", True), ("home.test", False)]:
        page.goto(f"http://{host}:{website.port}/numbers")
        assert page.evaluate(module) is is_offered
