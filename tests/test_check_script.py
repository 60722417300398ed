"""scripts/check.py, with the programs that it starts replaced by a list of what it asked for."""

import os
import subprocess
import sys

import pytest

from scripts import check


@pytest.fixture
def commands(monkeypatch):
    """A Debian computer without xdotool, on which only mypy finds a fault."""
    started = []

    def call(command, **_):
        started.append(" ".join(command))
        return int("mypy" in command)

    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(check, "set_up_tools", lambda: "python")
    monkeypatch.setattr(check, "is_installed", lambda package: package != "xdotool")
    monkeypatch.setattr(check.shutil, "which", lambda name: name)
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    return started


def test_one_failure_fails_the_run_but_the_rest_still_runs(commands, capsys):
    assert check.main(["-k", "ray"]) == 1
    assert commands == [
        "python -m ruff check .",
        "python -m ruff format --check .",
        "python -m mypy",
        "npm --prefix page ci",
        "npm --prefix page run --silent check",
        "python -m pytest -q -n 2 -k ray",
    ]
    assert capsys.readouterr().out.endswith("Failed: mypy.\n")


def test_an_ordinary_user_is_given_the_install_command(commands, capsys):
    check.set_up_system(browser=True)
    assert commands == []
    assert "sudo apt-get install -y --no-install-recommends xdotool\n" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has apt-get")
def test_root_installs_only_what_is_missing(commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    check.set_up_system(browser=True)
    assert commands[-1] == "apt-get install -y --no-install-recommends xdotool -qq"


def test_the_browser_s_programs_are_asked_for_only_where_they_are_missing(
    commands, monkeypatch, capsys
):
    monkeypatch.setattr(check.shutil, "which", lambda name: name != "chromium" and name)
    check.set_up_system(browser=True)
    assert capsys.readouterr().err.endswith(" xdotool chromium\n")


def test_the_browser_s_checks_can_be_left_out(commands):
    check.main(["--no-browser", "-x"])
    assert commands[2:] == ["python -m mypy", "python -m pytest -q -n 2 -m not browser -x"]


def test_the_quick_run_lints_checks_types_and_names_only_tests_that_exist(commands, capsys):
    check.main(["--quick", "-x"])
    *tools, tests = commands
    assert [command.split()[2] for command in tools] == ["ruff", "ruff", "mypy"]
    assert "not window" in tests and tests.endswith(" -x")
    paths = [word.removeprefix("--ignore=") for word in tests.split() if "tests/" in word]
    assert paths and all((check.CHECKOUT / path).exists() for path in paths)
    assert "apt-get" not in capsys.readouterr().err


def test_windows_is_checked_only_when_asked_and_then_alone(commands, monkeypatch, capsys):
    def windows_checks(python, for_pytest):
        return {"first run": lambda: 0, " ".join(for_pytest): lambda: 1}

    monkeypatch.setattr(check, "windows_checks", windows_checks)
    assert check.main(["--windows", "-k", "ray"]) == 1
    assert commands == [] and capsys.readouterr().out.endswith("Failed: -k ray.\n")
