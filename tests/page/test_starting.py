"""Python is started early, and from what the browser has kept, and no game can tell."""

from playwright.sync_api import expect

from support.browser import WITHOUT_DRAWING
from support.runtime_page import serving_runtime, tick
from support.scenes import MEADOW

NOSY = f"""{MEADOW}
import builtins, random, numpy.fft
print(hasattr(builtins, "mark"), numpy.linalg.inv([[4]]).item(), numpy.fft.fft([3])[0].real)
builtins.mark = True

@game.on("e")
def throw():
    print(random.random(), numpy.random.random())
"""
KEPT = """async (change) => {
    if (!(await indexedDB.databases()).some(({ name }) => name === "blockyard-python")) return [];
    const done = (asked) => new Promise((tell) => (asked.onsuccess = () => tell(asked.result)));
    const database = await done(indexedDB.open("blockyard-python"));
    const store = () => database.transaction("builds", "readwrite").objectStore("builds");
    const [[build], [parts]] = [await done(store().getAllKeys()), await done(store().getAll())];
    if (change === "older") {
        await done(store().clear());
        await done(store().put(parts, "older"));
    } else if (change === "damaged") {
        const whole = parts.snapshot, at = whole.size >> 1;
        const byte = new Uint8Array(await whole.slice(at, at + 1).arrayBuffer())[0];
        parts.snapshot = new Blob([whole.slice(0, at), Uint8Array.of(~byte), whole.slice(at + 1)]);
        await done(store().put(parts, build));
    }
    const builds = await done(store().getAllKeys());
    database.close();
    return builds;
}"""
FILL_STORAGE = """async () => {
    const opening = indexedDB.open("filler");
    opening.onupgradeneeded = () => opening.result.createObjectStore("all", {autoIncrement: true});
    await new Promise((tell) => (opening.onsuccess = tell));
    const fits = (size) => new Promise((tell) => {
        const writing = opening.result.transaction("all", "readwrite");
        writing.objectStore("all").add(new Blob([new Uint8Array(size)]));
        [writing.oncomplete, writing.onabort] = [() => tell(true), () => tell(false)];
    });
    for (let size = 2 ** 24; size > 100; size /= 2) while (await fits(size));
}"""


def kept_build(page):
    """Wait until this build's Python has been stored."""
    for _ in range(200):
        if (builds := page.evaluate(KEPT, None)) not in ([], ["older"]):
            [build] = builds
            return build
        page.wait_for_timeout(100)
    raise AssertionError("No Python was kept.")


def test_a_later_visit_starts_from_a_snapshot_unless_that_is_damaged_or_old(page, site_files):
    fetched, dice = [], []
    page.on("request", lambda request: fetched.append(request.url))

    def is_afresh():
        fetched.clear()
        page.goto(url)
        page.evaluate("files => begin(files)", {"game.py": NOSY})
        seen = page.evaluate("ticks => play(ticks)", [tick("e")])
        assert (seen["problems"], seen["restarts"]) == ([], 0)
        *facts, ours, numpys = seen["printed"].split()
        assert facts == ["False", "0.25", "3.0"]
        dice.extend([ours, numpys])
        kept_build(page)
        return any(name.endswith(".wasm") for name in fetched)

    with serving_runtime(site_files) as url:
        assert [is_afresh(), is_afresh()] == [True, False]
        page.evaluate(KEPT, "damaged")
        assert [is_afresh(), is_afresh()] == [True, False]
        page.evaluate(KEPT, "older")
        assert is_afresh()
    assert len(set(dice)) == len(dice)


def test_a_game_takes_the_front_pages_python_and_then_its_room(page, site_url):
    page.add_init_script(WITHOUT_DRAWING)
    quota = {"origin": site_url.removesuffix("/class/7b/"), "quotaSize": 120_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.route("**/*.wasm", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        page.goto(site_url)
    expect(page.locator("iframe[title=Python]")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("link", name="Blockbound").click()
    expect(page.locator(".hud-slot").first).to_be_visible()
    kept_build(page)

    page.get_by_role("button", name="Games").click()
    expect(page.get_by_role("button", name="New game")).to_be_visible()
    early = page.locator("iframe[title=Python]").element_handle()
    page.get_by_role("link", name="Paper Blocks").dblclick()
    expect(page.locator(".hud-slot").first).to_be_visible()
    assert page.url.endswith("?game=paper_blocks")
    assert early.evaluate("frame => frame.isConnected && frames.length === 1")

    page.evaluate(FILL_STORAGE)
    page.get_by_role("button", name="Code", exact=True).click()
    page.keyboard.type("#")
    expect(page.locator(".page-saved")).to_have_text("Saved")
    assert page.evaluate(KEPT, None) == []
