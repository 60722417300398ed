"""The usual reasons why Python cannot read a line, and how to put each to a learner."""

import keyword

from blockyard.scripting.explaining.failure import Advice

MISSING_COLON = Advice(
    "A colon is missing at the end of this line.",
    "Lines that start with if, else, for, while, def or class end with :",
)
MISSING_COMMA = Advice(
    "A comma seems to be missing here.",
    "Put a comma between one thing and the next, even at the end of a line inside brackets.",
)
MISSING_EQUALS = Advice(
    "An = seems to be missing here.", "To give a name a value, write it like this: score = 0"
)
SPACE_IN_NAME = Advice("A name cannot have spaces in it.", "Join the words with _, like top_speed.")
SINGLE_EQUALS = Advice(
    "This line uses = to compare two things.", "Use == to compare. A single = gives a name a value."
)

# fmt: off
# Python's words, then ours. {0} and {1} are what the pattern's brackets caught.
SURE_CAUSES = [
    (r"inconsistent use of tabs",
     "This line's indent mixes tabs and spaces, or differs from the lines above.",
     "Delete the indents here and type them again with spaces only: four for each step."),
    (r"expected an indented block.* on line (\d+)",
     "Line {0} ends with a colon, so the line after it must be indented.",
     "Put four more spaces at the start of that next line. If there is nothing to do, write pass."),
    (r"unexpected indent",
     "This line is indented too far.",
     "Line it up with the line above. Only the lines after a colon move to the right."),
    (r"unindent does not match|unexpected unindent",
     "This line's indent does not line up with any line above it.",
     "Add or remove spaces at its start. Each step is four spaces."),
    (r"unterminated triple-quoted",
     "The text that starts here with three quotes is never closed.",
     "Put the same three quotes at its end."),
    (r"^f-string",
     "Something is wrong with the curly brackets in this f-string.",
     'Each pair holds one value, like this: f"Score: {{score}}"'),
    (r"unterminated (?:f-)?string",
     "A quote on this line is never closed.",
     'Text needs the same kind of quote at both ends, like "this".'),
    (r"unmatched '(.)'",
     "This line has a {0} with no opening bracket to match.",
     "Take it out, or add the opening bracket."),
    (r"closing parenthesis '(.)' does not match opening parenthesis '(.)'",
     "A bracket opened with {1} is closed with {0}.",
     "Brackets come in pairs: ( ) or [ ] or {{ }}. Look for one that is missing."),
    (r"Missing parentheses in call to 'print'",
     "print needs brackets around what it shows.",
     'Write it like this: print("Hello")'),
    (r"'yield' outside function",
     "yield only works inside a rule.",
     'Move these lines into a rule: a def with @game.on("e") above it.'),
    (r"'return' outside function",
     "return only works inside a function.",
     "Indent it so that it is inside a def, or take it out."),
    (r"'(break|continue)' (?:outside|not properly in) loop",
     "{0} only works inside a loop.",
     "Indent it so that it is inside a for or a while. To leave a function, use return."),
    (r"leading zeros",
     "A whole number cannot start with 0.",
     "Write 7, not 07."),
    (r"invalid \w+ literal",
     "A number here runs straight into letters.",
     "A name cannot start with a digit, and to multiply you need *, as in 2 * x."),
    (r"unicode error|after line continuation",
     "A backslash on this line has a special meaning to Python.",
     "Use / to divide and in file names. For a real backslash in text, write two."),
    (r"positional argument follows keyword",
     "A value with no name comes after a named one.",
     "Put plain values first and named ones, like radius=3, last."),
    (r"keyword argument repeated: (\w+)",
     "{0} is given twice.",
     "Take one of them out."),
    (r"non-default argument follows|without a default follows",
     "A parameter with no default comes after one that has a default.",
     "Put the parameters with = last."),
    (r"name '(\w+)' is .* global declaration",
     "global {0} comes too late.",
     "Make it the first line of the function."),
]
# Python often says these when the real cause is something else, so they are tried last.
LIKELY_CAUSES = [
    (r"expected ':'", MISSING_COLON.message, MISSING_COLON.hint),
    (r"Maybe you meant '==' or ':='", SINGLE_EQUALS.message, SINGLE_EQUALS.hint),
    (r"':' expected after dictionary key",
     "A colon is missing in this dictionary.",
     'Each entry is a key, a colon and a value, like {{"apples": 3}}.'),
    (r"expected '\('",
     "A def needs brackets after its name, and the name cannot have spaces.",
     "Write it like this: def build_tower():"),
    (r"forgot a comma", MISSING_COMMA.message, MISSING_COMMA.hint),
    (r"expected 'except' or 'finally'",
     "A try above this line has no except.",
     "Add an except block, lined up with the try."),
    (r"cannot assign to|cannot contain assignment|illegal expression for augmented",
     "What is on the left of = cannot be given a value.",
     "The name goes on the left, as in score = 3. To compare two things, use ==."),
]
# Patterns in the learner's line, with its text and comment left out.
HABITS = [
    (r"^\s*else\s+if\b", "Python writes else if as one word.", "Did you mean elif?"),
    (r"^\s*else\s+[^\s:].*:", "else cannot have a condition.", "Did you mean elif?"),
    (r"&&|\|\||!(?!=)", "Python does not use &&, || or !.", "Write the words: and, or, not."),
    (r"\w(\+|-)\1\s*$", "Python has no {0}{0}.", "Write it like this: score {0}= 1"),
    (r"=([<>])", "The signs in ={0} are the wrong way round.", "Did you mean {0}=?"),
    (r"===|<>", "Python compares things with == and !=.", "Use == for same, != for different."),
    (r"^\s*(?://|/\*)", "Python does not start a comment this way.", "Start it with #."),
    (r"^\s*(var|let|const)\s+\w", "Python does not use {0}.", "Leave it out: score = 0"),
    (r"^\s*>>>", ">>> is Python's prompt, not part of the code.", "Delete it from each line."),
    (rf"^\s*({'|'.join(keyword.kwlist)})\s*=[^=]",
     "{0} is one of Python's own words, so it cannot be a name.",
     "Choose another name, such as my_{0}."),
]
STRAY_BRANCHES = [
    (rf"^\s*({words})\b", f"This {{0}} has no {partner} to belong to.",
     f"Line it up exactly under its {partner}, with only indented lines between them.")
    for words, partner in (("else|elif", "if"), ("except|finally", "try"))
]
# fmt: on
