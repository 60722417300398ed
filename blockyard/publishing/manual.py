"""The pages of docs/ that a pupil with only the site needs. page/src/manual/ shows them."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NotRequired, TypedDict

from blockyard.publishing.markdown_tree import Element, find_all, parse, text_of

RECIPES = "recipes.md"
API = ("scene-api.md", "api/*.md")
PAGES = (
    *(RECIPES, "wrong-thing.md", "mistakes.md", "see-inside.md"),
    *("browser.md", "playing.md", "live-editing.md", *API),
)
DESKTOP_ONLY = "api/ursina.md"
# The rest of these pages is for teachers.
ONLY_SECTIONS = {"browser.md": ("Playing", "Editing", "Sharing a computer", "Keeping and sharing")}
_OTHER_WORDS = "Also: "


class Recipe(TypedDict):
    code: str


class Section(TypedDict):
    """An address is written as a link in docs/ would be, such as "api/blocks.md#shapes"."""

    address: str
    title: str
    body: list[Element]
    also: NotRequired[str]  # A child's other words for it, which only the search reads.
    recipe: NotRequired[Recipe]


ManualPage = list[Section]  # The first has the page's own address and title.


def manual_pages(docs: Path) -> list[ManualPage]:
    paths = [path for pattern in PAGES for path in sorted(docs.glob(pattern))]
    texts = {path.relative_to(docs).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    pages = [_page(name, text) for name, text in texts.items() if name != DESKTOP_ONLY]
    addresses = {section["address"] for page in pages for section in page}
    for page in pages:
        for link in find_all([block for section in page for block in section["body"]], "a"):
            address = _resolved(link.pop("target", ""), page[0]["address"])
            if address in addresses:  # Any other link is left as its words.
                link["target"] = address
    return pages


def _page(name: str, markdown: str) -> ManualPage:
    title, *blocks = parse(markdown, name)
    page = [Section(address=name, title=text_of(title), body=[])]
    for block in _for_the_site(name, blocks):
        if block["tag"] in ("h2", "h3"):
            anchor = re.sub(r"[^\w -]", "", text_of(block).lower()).replace(" ", "-")
            page.append(Section(address=f"{name}#{anchor}", title=text_of(block), body=[]))
        elif text_of(block).startswith(_OTHER_WORDS):
            page[-1]["also"] = text_of(block).removeprefix(_OTHER_WORDS)
        else:
            page[-1]["body"].append(block)
    return [page[0], *map(_as_recipe, page[1:])] if name == RECIPES else page


def _for_the_site(name: str, blocks: list[Element]) -> Iterator[Element]:
    """Pictures are left out, because each would be a download."""
    wanted, heading = ONLY_SECTIONS.get(name), ""
    for block in blocks:
        heading = text_of(block) if block["tag"] == "h2" else heading
        if (wanted is None or heading in wanted) and not any(find_all([block], "img")):
            yield block


def _as_recipe(section: Section) -> Section:
    if "also" in section and (code := next(find_all(section["body"], "pre"), None)):
        section["recipe"] = Recipe(code=text_of(code))
    return section


def _resolved(link: str, page: str) -> str:
    if link.startswith("#"):
        return page + link
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), link))
