"""What a person who starts the server at a terminal needs to know."""

import io
import sys
from contextlib import suppress
from pathlib import Path

import segno


def print_banner(url: str, shared: str | None, token_file: Path | None) -> None:
    """On standard error, so that the log stays one event a line."""
    if not (sys.stderr and sys.stderr.isatty()):
        return
    lines = [
        "",
        "  Wordhall is open.",
        "",
        f"  Play here       {url}",
        f"  Other devices   {shared or 'none; start with --host 0.0.0.0 to let them in'}",
        f"  Admin page      {url}/admin",
        f"  Admin token     {f'in {token_file}' if token_file else 'as you gave it'}",
        "",
    ]
    if shared:
        code = io.StringIO()
        segno.make_qr(shared).terminal(code, compact=True, border=2)
        lines += [*(f"  {row}" for row in code.getvalue().splitlines()), ""]
    with suppress(OSError):
        print("\n".join(lines), file=sys.stderr, flush=True)
