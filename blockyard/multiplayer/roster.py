"""Who may join a class: its code, each pupil's name and pass, and whether new names are let in."""

import secrets
import unicodedata
from dataclasses import dataclass, field

from blockyard.multiplayer.messages import Reason
from blockyard.multiplayer.pass_words import ADJECTIVES, NOUNS

CODE_LETTERS = "ACDEFHJKMNPRTWXY"  # None of these looks like a digit or like another.
CODE_LENGTH, LONGEST_NAME, MOST_NAMES = 6, 20, 200
TEACHER = "Teacher"


class NotLetIn(Exception):
    def __init__(self, reason: Reason, text: str) -> None:
        super().__init__(text)
        self.reason, self.text = reason, text


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_pass() -> str:
    return f"{secrets.choice(ADJECTIVES)} {secrets.choice(NOUNS)}"


@dataclass
class Roster:
    code: str = field(default_factory=new_code)
    secret: str = field(default_factory=secrets.token_urlsafe)  # It is also the teacher's pass.
    passes: dict[str, str] = field(default_factory=dict)  # By name.
    removed: list[str] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)  # What each old name has become.
    is_open: bool = True  # To new names.
    ids: dict[str, str] = field(default_factory=dict)  # By name.

    def let_in(self, typed_name: str, typed_pass: str) -> tuple[str, str]:
        """The name as it was first typed, and its pass. Raises NotLetIn."""
        name = self.known_as(clean_name(typed_name))
        name = self.renamed_to(name, typed_pass) or name  # Their device may not have heard.
        if name == TEACHER and _are_alike(typed_pass, self.secret):
            return name, self.secret
        if name in self.removed:
            raise NotLetIn("removed", "Your teacher has taken you out of this world.")
        if name in self.passes and _are_alike(typed_pass, self.passes[name]):
            return name, self.passes[name]
        if name in self.passes and typed_pass.strip():
            raise NotLetIn("taken", f"That is not the pass for {name}. Your teacher can see it.")
        if name in self.passes or name == TEACHER:
            raise NotLetIn(
                "taken",
                f"Someone is called {name} already. If that is you, type your pass. "
                "If not, add a letter of your surname.",
            )
        if not self.is_open or len(self.passes) >= MOST_NAMES:
            raise NotLetIn("closed", "No new names can join just now. Ask your teacher.")
        self.passes[name] = new_pass()
        return name, self.passes[name]

    def renamed_to(self, old_name: str, typed_pass: str) -> str | None:
        """The present name of the pupil who once had this one, if this is their pass."""
        for old, new in self.renamed.items():
            if old.casefold() == old_name.casefold() and _are_alike(typed_pass, self.passes[new]):
                return new
        return None

    def id_of(self, name: str) -> str:
        """What a pupil's work is kept under. It outlasts a new name and a new pass."""
        return self.ids.setdefault(name, secrets.token_hex(8))

    def known_as(self, name: str) -> str:
        """Capitals do not make a name different."""
        names = (each for each in (TEACHER, *self.passes) if each.casefold() == name.casefold())
        return next(names, name)

    def remove(self, name: str) -> None:
        self.removed = [*{*self.removed, name}]

    def let_back(self, name: str) -> None:
        self.removed = [each for each in self.removed if each != name]

    def reset_pass(self, name: str) -> None:
        self.passes[name] = new_pass()

    def rename(self, old: str, typed_name: str) -> str:
        """Raises NotLetIn."""
        name = clean_name(typed_name)
        if self.known_as(name) in {TEACHER, *self.passes} - {old}:
            raise NotLetIn("taken", f"Someone is called {name} already.")
        self.passes = {name if each == old else each: words for each, words in self.passes.items()}
        self.ids = {name if each == old else each: kept for each, kept in self.ids.items()}
        self.removed = [name if each == old else each for each in self.removed]
        earlier = {each: name if now == old else now for each, now in self.renamed.items()}
        self.renamed = earlier | {old: name}
        return name


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFKC", typed).split())
    is_plain = all(unicodedata.category(each)[0] in "LMN" or each in " -'’." for each in name)
    if not (is_plain and name[:1].isalpha() and len(name) <= LONGEST_NAME):
        raise NotLetIn("name", f"Type your first name, in up to {LONGEST_NAME} letters.")
    return name


def _are_alike(typed: str, wanted: str) -> bool:
    """A pass may be typed with capitals, and with a dash or nothing between its words."""
    one, other = ("".join(filter(str.isalnum, each)).lower().encode() for each in (typed, wanted))
    return secrets.compare_digest(one, other)
