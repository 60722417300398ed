"""Markdown as a plain tree, so that the page builds its elements and never parses markup."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NotRequired, TypedDict

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from core.mistakes.errors import Mistake

# These are the only markup that is understood, and only at the start or end of a line.
_DETAILS = re.compile(r"(?m)^<details>\s*<summary>(.*?)</summary>|</details>[ \t]*$")
_UNPAIRED = "Each <details><summary>Hint 1</summary> starts a line, and needs a </details> later."


class Element(TypedDict):
    """`target` is where a link leads, or which file a picture shows."""

    tag: str
    children: "list[Element | str]"
    target: NotRequired[str]


Node = Element | str


def parse(markdown: str, file: str = "README.md") -> list[Element]:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    spaced = _DETAILS.sub(lambda tag: f"\n\n{' '.join(tag[0].split())}\n\n", markdown)
    blocks = _convert(SyntaxTreeNode(parser.parse(spaced)).children)
    return _with_details([block for block in blocks if not isinstance(block, str)], file)


def text_of(node: Node) -> str:
    return node if isinstance(node, str) else "".join(map(text_of, node["children"]))


def find_all(nodes: Sequence[Node], tag: str) -> Iterator[Element]:
    for node in nodes:
        if not isinstance(node, str):
            if node["tag"] == tag:
                yield node
            yield from find_all(node["children"], tag)


def sections(blocks: list[Element]) -> list[tuple[str, list[Element]]]:
    """Each main heading, with the blocks under it."""
    found: list[tuple[str, list[Element]]] = []
    for block in blocks:
        if block["tag"] in ("h1", "h2"):
            found.append((text_of(block), []))
        elif found:
            found[-1][1].append(block)
    return found


def _with_details(blocks: list[Element], file: str) -> list[Element]:
    found: list[Element] = []
    hidden: Element | None = None
    for block in blocks:
        tag = _DETAILS.fullmatch(text_of(block)) if block["tag"] == "p" else None
        if hidden and (block["tag"] in ("h1", "h2") or (tag and tag[1] is not None)):
            break
        if tag and tag[1] is not None:
            hidden = Element(tag="details", children=[Element(tag="summary", children=[tag[1]])])
            found.append(hidden)
        elif tag and not hidden:
            raise Mistake(f"{file} has a </details> that closes nothing.", _UNPAIRED)
        elif tag:
            hidden = None
        elif hidden:
            hidden["children"].append(block)
        else:
            found.append(block)
    if hidden:
        raise Mistake(f'{file} never closes "{text_of(hidden["children"][0])}".', _UNPAIRED)
    return found


def _joined(nodes: Iterator[Node]) -> Iterator[Node]:
    """Text that ran over several lines becomes one piece."""
    for is_text, run in groupby(nodes, lambda node: isinstance(node, str)):
        pieces = list(run)
        yield from ["".join(map(text_of, pieces))] if is_text else pieces


def _convert(nodes: list[SyntaxTreeNode]) -> Iterator[Node]:
    for node in nodes:
        match node.type:
            case "text":
                yield node.content
            case "softbreak":
                yield " "
            case "inline":
                yield from _joined(_convert(node.children))
            case "code_inline":
                yield Element(tag="code", children=[node.content])
            case "fence" | "code_block":
                yield Element(tag="pre", children=[node.content])
            case _:
                element = Element(tag=node.tag, children=list(_convert(node.children)))
                if target := node.attrs.get("href") or node.attrs.get("src"):
                    element["target"] = str(target)
                yield element
