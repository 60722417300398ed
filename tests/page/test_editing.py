"""A pupil follows a lesson in the page, and then makes the game their own."""

import wave
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

WHICH_FILES = """
import wave
import houses
from blockyard.scene import picture
Gold.paint = picture("my_cat.jpg")
game.play(sounds.file("beep.wav"))
beep = wave.open("beep.wav")
print("<b>", houses.DOORS, beep.getnchannels(), beep.getsampwidth(), beep.getnframes())
"""


def upload(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def photo():
    stream = BytesIO()
    Image.new("RGB", (2000, 1000), "orange").save(stream, "JPEG")
    return stream.getvalue()


def one_second_in_stereo():
    stream = BytesIO()
    with wave.open(stream, "wb") as sound:
        sound.setparams((2, 3, 44100, 0, "NONE", ""))
        sound.writeframes(bytes(range(6)) * 44100)
    return stream.getvalue()


def test_a_pupil_edits_breaks_and_fixes_a_lesson_and_adds_files(open_page, site_url):
    page = open_page(viewport={"width": 900, "height": 640})
    page.goto(f"{site_url}index.html?game=lesson1")
    editor, keys = page.locator(".editor"), page.keyboard
    code, printed = editor.locator(".cm-content"), editor.locator(".editor-output pre")
    line, explanation = editor.locator(".cm-activeLine"), editor.locator(".editor-explanation")

    def press(name):
        editor.get_by_role("button", name=name, exact=True).click()

    def go_to_end():
        code.focus()
        keys.press("Control+End")

    # A step's code is copied from the lesson, and Ctrl+S runs it.
    press("Next")
    press("Next")
    expect(editor.locator(".lesson .lesson-page")).to_contain_text(
        "A variable is a name for a value."
    )
    editor.get_by_role("button", name="Copy").last.click()
    go_to_end()
    keys.type("    ")  # A stray indent does not spoil the lines that are pasted.
    keys.press("Control+v")
    keys.type("\nif GROUND:\nprint(GROUND, ROCK)\n")
    assert line.text_content() == "    "
    keys.press("Backspace")
    keys.press("Control+s")
    expect(printed).to_have_text("mediumpurple turquoise")

    # Completion imports what it inserts. A mistake is marked until it is put right.
    press("Lesson")
    go_to_end()
    keys.type("print(nois")
    expect(editor.locator(".cm-completionInfo")).to_contain_text("changes gently")
    page.wait_for_timeout(100)  # CodeMirror ignores a key that comes as the list opens.
    keys.press("Tab")
    keys.type("(0) < 2, GRAVIT)")
    press("Run")
    expect(explanation).to_contain_text("GRAVITY")
    expect(editor.locator(".editor-faulty-line")).to_have_text("print(noise(0) < 2, GRAVIT)")
    go_to_end()
    keys.press("ArrowLeft")
    keys.type("Y")
    press("Run")
    expect(printed).to_contain_text("True 28")
    expect(explanation).to_have_count(0)

    # Files of their own. A damaged one is refused, and a deleted one can come back.
    press("+ Files")
    chosen = {"my cat.JPG": photo(), "beep.wav": one_second_in_stereo(), "bad.png": b"no"}
    editor.locator("[type=file]").set_input_files([upload(*each) for each in chosen.items()])
    expect(editor.get_by_role("status")).to_contain_text("bad.png cannot be read as a picture.")
    expect(editor.locator(".shelf img")).to_have_js_property("naturalWidth", 2000)
    press("Delete beep.wav")
    expect(editor.locator(".shelf li strong")).to_have_text(["my_cat.jpg"])
    press("Put it back")
    for name in ("class", "homes"):
        editor.get_by_label("Name of the helper file").fill(name)
        press("New helper file")
        expect(editor.locator(".shelf-refusal")).to_have_count(1 if name == "class" else 0)
    press("+ Files")
    press("Rename homes.py")
    keys.type("houses\n")
    press("houses.py")
    keys.press("Control+End")
    keys.type("DOORS = 1 / 0")
    press("starter.py")
    go_to_end()
    keys.insert_text(WHICH_FILES)
    press("Run")

    # The helper's mistake opens the helper.
    expect(editor.locator(".editor-faulty-line")).to_have_text("DOORS = 1 / 0")
    go_to_end()
    keys.press("Backspace")
    keys.type("4")
    press("Run")
    expect(printed).to_contain_text("<b> 0.25 2 3 44100")

    # The text size and the step are remembered.
    press("A+: bigger text")
    page.reload()
    expect(code).to_have_css("font-size", "16px")
    expect(editor.locator(".lesson select")).to_have_value("1. Paint the ground")


def test_lines_that_arrive_at_once_change_nothing_else_in_a_long_file(page, site_url):
    page.route("**/*.wasm", lambda route: None)  # This needs no Python.
    page.goto(f"{site_url}index.html?game=block_valley")
    page.get_by_role("button", name="Code", exact=True).click()
    code, read = page.locator(".cm-content"), "code => code.cmTile.root.view.state.doc.toString()"
    before = code.evaluate(read)
    code.press("Control+End")
    page.keyboard.type("zz = 1")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text("x\ny\n")
    page.wait_for_function("document.querySelector('.cm-content').textContent.endsWith('xy')")
    assert code.evaluate(read) == before + "x\ny\n"
