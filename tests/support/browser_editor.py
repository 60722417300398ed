"""Work in the page's editor as a pupil does, and read back the code that it shows."""

from playwright.sync_api import expect

_STATE = "code.cmTile.root.view.state"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def code(page):
    """The element that takes the typing. The editor is opened if it was closed."""
    if page.get_by_role("button", name="Code", exact=True).get_attribute("aria-expanded") != "true":
        press(page, "Code")
    return page.locator(".editor-work .cm-content")


def text_of(page):
    """The whole file, for only the lines in view are in the page."""
    return page.locator(".editor-work .cm-content").evaluate(f"code => {_STATE}.doc.toString()")


def column_of(page):
    """How many characters stand before the cursor on its line."""
    return page.evaluate(f"""() => {{
        const code = document.querySelector(".editor-work .cm-content");
        const {{doc, selection: {{main: {{head}}}}}} = {_STATE};
        return head - doc.lineAt(head).from;
    }}""")


def wait_until_saved(page):
    expect(page.locator(".page-saved")).to_have_attribute("aria-busy", "false")


def type_first(page, text):
    code(page).focus()
    page.keyboard.press("Control+Home")
    page.keyboard.insert_text(text)
    expect(code(page)).to_contain_text(text.strip())
    wait_until_saved(page)


def my_games(page):
    return page.get_by_role("region", name="My games").get_by_role("heading", level=3)
