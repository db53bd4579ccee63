import os
import subprocess
import sys

import pytest

from tutor.documents.console import SPELL_OUT
from tutor.documents.formulas.unicode import as_unicode


@pytest.mark.parametrize(
    ("text", "encoding", "shown"),
    [
        ("−(9/14) log₂(9/14) ≈ 0.41", "cp1252", "-(9/14) log_2(9/14) ~= 0.41"),
        ("熵 = −log₂ 3 ≈ √2", "gbk", "熵 = -log_2 3 ≈ √2"),
        ("(3 − 1)² + 10⁻¹²", "gbk", "(3 - 1)^2 + 10^(-12)"),
        ("4.32 × 10⁻²", "cp1252", "4.32 × 10^(-2)"),
        ("1/√2 + √(x + 1)", "cp1252", "1/sqrt(2) + sqrt(x + 1)"),
        ("αᵢyᵢ + 2πσ", "cp1252", "alpha_i y_i + 2pi sigma"),
        ("Nguyễn 王", "cp1252", "Nguyen \\u738b"),
        (as_unicode("2^{10}"), "cp1252", "2^10"),
    ],
)
def test_a_missing_sign_is_spelled_out(text, encoding, shown):
    assert text.encode(encoding, SPELL_OUT).decode(encoding) == shown


@pytest.mark.parametrize(("encoding", "language"), [("gbk", "zh"), ("cp1252", "en")])
def test_a_solution_is_readable_on_a_legacy_console(encoding, language):
    command = [
        sys.executable,
        "-m",
        "tutor",
        "show",
        "gain-ratio",
        "--seed",
        "1",
        "--solution",
        "--lang",
        language,
    ]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": encoding}, capture_output=True, check=True
    )
    text = done.stdout.decode(encoding)
    assert "log_2" in text
    assert "\\u" not in text
